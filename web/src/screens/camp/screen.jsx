import "./camp.css";
import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  Card,
  Empty,
  IconButton,
  Pools,
  Screen,
  Section,
  useView,
  useWide,
} from "../../ui/index.js";
import AreaSheet from "../actions/area.jsx";
import CastSheet from "../actions/cast.jsx";
import CreatureSheet from "../actions/creature.jsx";
import HealthSheet from "../actions/health.jsx";
import { Unavailable } from "../damaged/unavailable.jsx";
import { Log } from "../fight/log.jsx";
import Prompt from "../fight/prompt.jsx";
import { PartyAway } from "./away.jsx";
import { runner, UndoButtons } from "./play.jsx";
import { Recovery, RecoverySheet, Remedies } from "./recovery.jsx";

const fight = "camp";
const run = runner(fight);

/** @param {{member: Py.Camper, onOpen: (sheet: string) => void}} props */
function Camper({ member: { name, alarm, pools, effects }, onOpen }) {
  /** @param {string} sheet @param {string} icon @param {string} label */
  const opener = (sheet, icon, label) => (
    <Button icon={icon} aria-label={`${label}: ${name}`} onClick={() => onOpen(sheet)}>
      {label}
    </Button>
  );
  return (
    <Card tone={alarm ? "bad" : undefined} class="camper">
      <div class="spread">
        <h3 class="grow">
          <bdi>{name}</bdi>
        </h3>
        {alarm && (
          <Badge tone="bad" icon="warning">
            {alarm}
          </Badge>
        )}
        <IconButton icon="info" label={`Details of ${name}`} onClick={() => onOpen("details")} />
      </div>
      <Pools pools={pools} />
      {effects.length > 0 && (
        <div class="cluster tight">
          {effects.map(({ name, left }, index) => (
            <Badge key={index} tone="magic">
              {name}
              {left && `, ${left}`}
            </Badge>
          ))}
        </div>
      )}
      <div class="button-row camper-buttons">
        {opener("cast", "spell", "Cast")}
        {opener("heal", "heart", "Heal")}
        {opener("damage", "drop", "Damage")}
      </div>
    </Card>
  );
}

/** The party between fights. */
export default function CampScreen() {
  const { view, error } = useView("camp.view");
  const wide = useWide();
  const [open, setOpen] = useState({ sheet: "", who: "" });
  const sheet = { fight, who: open.who, run, onClose: () => setOpen({ sheet: "", who: "" }) };
  const recover = !wide && !!view?.members.length && (
    <Button kind="primary" icon="moon" onClick={() => setOpen({ sheet: "recover", who: "" })}>
      Catch breath, rest or sleep
    </Button>
  );
  const dock = view?.prompt ? <Prompt fight={fight} prompt={view.prompt} run={run} /> : recover;
  return (
    <Screen
      title="Camp"
      subtitle={view?.clock}
      back="#/"
      layout="wide"
      dock={dock}
      asking={!!view?.prompt}
      actions={<UndoButtons fight={fight} view={view} />}
    >
      {(!view || error) && <Unavailable fight={fight} error={error} />}
      {view?.away && <PartyAway fight={view.away} />}
      {view?.members.length === 0 && (
        <Empty
          icon="camp"
          title="Nobody is in camp"
          action={
            <Button kind="primary" href="#/campaign">
              Add the party
            </Button>
          }
        >
          Between fights, this is where the party casts, heals, catches its breath and sleeps.
        </Empty>
      )}
      {!!view?.members.length && (
        <div class="columns">
          <Section
            title="The party"
            action={
              <Button kind="quiet" icon="flame" onClick={() => setOpen({ sheet: "area", who: "" })}>
                Trap or hazard
              </Button>
            }
          >
            {!wide && <Remedies remedies={view.remedies} run={run} />}
            {view.members.map((member) => (
              <Camper
                key={member.id}
                member={member}
                onOpen={(sheet) => setOpen({ sheet, who: member.id })}
              />
            ))}
          </Section>
          <div class="stack">
            {wide && (
              <Section title="Recover">
                <Recovery fight={fight} run={run} />
              </Section>
            )}
            <Section title="Log">
              <Log fight={fight} />
            </Section>
          </div>
        </div>
      )}
      {open.sheet === "details" && <CreatureSheet {...sheet} />}
      {open.sheet === "cast" && <CastSheet {...sheet} />}
      {(open.sheet === "heal" || open.sheet === "damage") && (
        <HealthSheet {...sheet} heal={open.sheet === "heal"} />
      )}
      {open.sheet === "recover" && <RecoverySheet {...sheet} />}
      {open.sheet === "area" && <AreaSheet {...sheet} />}
    </Screen>
  );
}
