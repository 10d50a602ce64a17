import "./card.css";
import { useState } from "preact/hooks";
import {
  Button,
  Callout,
  Card,
  Chip,
  Group,
  IconButton,
  Pips,
  Pools,
  Screen,
  useView,
  when,
} from "../../ui/index.js";
import CastSheet from "../actions/cast.jsx";
import { Switches } from "../actions/chips.jsx";
import { Effects } from "../actions/effects.jsx";
import HealthSheet from "../actions/health.jsx";
import LoadoutSheet from "../actions/loadout.jsx";
import { Numbers } from "../actions/numbers.jsx";
import { EditSheet } from "../actions/revise.jsx";
import StuntSheet from "../actions/stunt.jsx";
import { Traits } from "../actions/traits.jsx";
import { LevelUpSheet } from "../builder/level-up.jsx";
import { runner, UndoButtons } from "../camp/play.jsx";
import { RecoverySheet } from "../camp/recovery.jsx";
import { Unavailable } from "../damaged/unavailable.jsx";
import Prompt from "../fight/prompt.jsx";
import RuleSheet from "../rules/sheet.jsx";
import ShareSheet from "../share/sheet.jsx";
import { AttackedSheet } from "./attacked.jsx";
import { Features } from "./features.jsx";
import { Ladder } from "./ladder.jsx";

/** A player's own character. @param {{params: string[]}} props */
export default function CardScreen({ params: [fight = "", who = ""] }) {
  const { view, error } = useView("card.view", { fight, who }, { keep: `card/${fight}/${who}` });
  const [open, setOpen] = useState("");
  const run = runner(fight);
  const onClose = () => setOpen("");
  const sheet = { fight, who, run, onClose, card: true };

  /** @param {string} name @param {string} icon @param {string} label */
  const opener = (name, icon, label) => (
    <Button icon={icon} onClick={() => setOpen(name)}>
      {label}
    </Button>
  );

  const actions = view && (
    <>
      {view.own && <UndoButtons fight={fight} view={view} />}
      <IconButton icon="share" label="Send to the GM" onClick={() => setOpen("share")} />
    </>
  );
  const dock = view && (
    <>
      <Button kind="primary" onClick={() => setOpen("attacked")}>
        I was attacked
      </Button>
      <Button onClick={() => setOpen("cast")}>Cast</Button>
      <Button onClick={() => setOpen("stunt")}>Stunt</Button>
    </>
  );
  return (
    <Screen
      title={view?.name ?? "Character"}
      subtitle={view?.kind}
      back="#/"
      layout="wide"
      actions={actions}
      dock={view?.prompt ? <Prompt fight={fight} prompt={view.prompt} run={run} /> : dock}
      asking={!!view?.prompt}
    >
      {(!view || error) && <Unavailable fight={fight} error={error} />}
      {view && (
        <div class="columns">
          <div class="stack">
            <h2 class="sr-only">In a fight</h2>
            {view.alarm && <Callout tone="bad">{view.alarm}</Callout>}
            <Pools pools={view.pools} />
            <Numbers numbers={view.defenses} run={run} />
            {view.protection && <Callout icon="shield">{view.protection}</Callout>}
            <Group title="Reactions">
              <div class="cluster">
                <span class="grow">
                  <Pips {...view.pips} />
                </span>
                <Chip
                  icon="minus"
                  disabled={!view.spend_reaction}
                  onClick={() => view.spend_reaction && run(view.spend_reaction)}
                >
                  Spend one
                </Chip>
                {view.new_turn && (
                  <Chip icon="next" onClick={() => view.new_turn && run(view.new_turn)}>
                    New turn
                  </Chip>
                )}
              </div>
              <Numbers numbers={view.reactions} run={run} />
            </Group>
            <Group title="Attacks">
              <Card>
                {opener("loadout", "swords", view.loadout)}
                <Ladder ladder={view.ladder} />
              </Card>
              <Switches label="Ways of fighting" switches={view.toggles} run={run} />
              <Numbers numbers={view.attacks} run={run} />
            </Group>
          </div>
          <div class="stack">
            <Effects who={who} effects={view.effects} run={run} />
            <Features features={view.features} run={run} />
            <Group title="Wounds">
              <div class="button-row">
                {opener("damage", "drop", "Damage")}
                {opener("heal", "heart", "Heal")}
                {view.own && opener("recover", "moon", "Recover")}
              </div>
              <Numbers numbers={view.wounds} run={run} />
            </Group>
            <Group title="Skills">
              <Numbers numbers={view.skills} run={run} />
              <details>
                <summary>Other skills</summary>
                <Numbers numbers={view.other_skills} run={run} />
              </details>
            </Group>
            <Group title="Sheet">
              <Numbers narrow numbers={view.scores} run={run} />
              <Traits traits={view.traits} />
            </Group>
            {view.made && (
              <Callout icon="link">
                This card is a snapshot of {when(view.made)}. What you change here reaches the GM only when
                you send it back.
              </Callout>
            )}
            <div class="button-row">
              {opener("share", "share", "Send back to the GM")}
              {opener("edit", "edit", "Edit the sheet")}
              {view.built && opener("level", "up", "Level up")}
              {opener("differences", "book", "What differs from core")}
            </div>
          </div>
        </div>
      )}
      {open === "attacked" && <AttackedSheet {...sheet} />}
      {open === "cast" && <CastSheet {...sheet} />}
      {open === "stunt" && <StuntSheet {...sheet} />}
      {open === "loadout" && <LoadoutSheet {...sheet} />}
      {(open === "damage" || open === "heal") && <HealthSheet {...sheet} heal={open === "heal"} />}
      {open === "recover" && <RecoverySheet {...sheet} />}
      {open === "edit" && <EditSheet {...sheet} />}
      {open === "level" && <LevelUpSheet {...sheet} />}
      {open === "share" && <ShareSheet kind="character" id={fight} who={who} onClose={onClose} />}
      {open === "differences" && <RuleSheet topic="differences" onClose={onClose} />}
    </Screen>
  );
}
