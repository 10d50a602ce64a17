import "./fight.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackupReminder } from "../../platform/backup.js";
import {
  Button,
  Callout,
  classes,
  Empty,
  Icon,
  IconButton,
  Screen,
  useKeys,
  useView,
  useWakeLock,
  useWide,
} from "../../ui/index.js";
import { Recovery } from "../camp/recovery.jsx";
import { Unavailable } from "../damaged/unavailable.jsx";
import { SpoilsButtons } from "../spoils/after.jsx";
import { Beside } from "./beside.jsx";
import { Order } from "./order.jsx";
import { play, runner } from "./playing.js";
import Prompt from "./prompt.jsx";
import { Setup } from "./setup.jsx";
import { useSheets } from "./sheets.jsx";
import { Turn } from "./turn.jsx";

/** Once the order no longer matters, the rows that need tending come first. @param {Py.OrderRow[]} rows */
function partyFirst(rows) {
  const need = (/** @type {Py.OrderRow} */ row) =>
    row.side === "party" ? 1 + Number(row.down && !row.gone) : 0;
  return [...rows].sort((a, b) => need(b) - need(a));
}

/** The last results. A tap explains them. @param {{results: Py.LatestResult[], brief: boolean, onClick: () => void}} props */
function Latest({ results, brief, onClick }) {
  if (!results.length) return null;
  const alarming = results.some(({ tone }) => tone === "alarm");
  return (
    <button
      type="button"
      class={classes("latest pinned", brief && "brief", alarming && "alarming")}
      onClick={onClick}
    >
      <span class="sr-only">Explain the latest result:</span>
      {results.map(({ text, tone }, index) => (
        <bdi key={index} data-result={tone}>
          {tone === "alarm" && <Icon name="warning" />}
          {text}
        </bdi>
      ))}
    </button>
  );
}

/** @param {{fight: string, view: Py.FightView}} props */
function Fight({ fight, view }) {
  const { order, prompt, setup, turn } = view;
  const run = runner(fight, view.moment);
  const [sheet, open] = useSheets({ fight, view, run, who: view.active });
  const [chosen, setChosen] = useState("");
  const wide = useWide();
  const picked = setup ? order.find(({ id }) => id === (chosen || setup.unrolled[0])) : undefined;
  const rolling = prompt ? prompt.kind !== "target" : !!picked;
  const undo = () => play("undo", fight);
  const redo = () => play("redo", fight);
  useWakeLock(view.phase === "running");
  useBackupReminder(view.phase === "ended" ? "fight over" : null);
  useKeys({
    n: view.phase === "running" && (() => run({ do: "NextTurn" })),
    l: () => open("log"),
    "?": () => open("menu"),
    ...(view.can_undo && { u: undo, "mod+z": undo }),
    ...(view.can_redo && { "shift+u": redo, "mod+shift+z": redo, "mod+y": redo }),
  });

  // Laid out at once, in time that the browser would spend waiting for its next frame.
  useLayoutEffect(() => void document.body.offsetHeight, [view]);
  // A new fight needs foes before anything else.
  const needsFoes = useRef(setup && !setup.has_foes && !view.can_undo).current;
  useLayoutEffect(() => void (needsFoes && open("add")), []);

  /** @param {Py.OrderRow} row */
  function tap(row) {
    if (setup && !prompt) setChosen(row.id);
    else if (row.attack) run(row.attack);
    else open("health", { who: row.id });
  }

  const actions = (
    <>
      <IconButton icon="undo" label="Undo" disabled={!view.can_undo} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!view.can_redo} onClick={redo} />
      <IconButton icon="menu" label="Menu" onClick={() => open("menu")} />
    </>
  );
  const addButton = (
    <Button kind="primary" icon="plus" onClick={() => open("add")}>
      Add creatures
    </Button>
  );
  return (
    <Screen title={view.stage} subtitle={<bdi>{view.name}</bdi>} back="#/" layout="fill" actions={actions}>
      <div class={classes("fight", rolling && "rolling")} data-phase={view.phase}>
        {order.length ? (
          <Order
            rows={view.phase === "ended" ? partyFirst(order) : order}
            active={view.active}
            marked={prompt ? prompt.target : picked?.id}
            setup={!!setup && !prompt}
            tap={tap}
            details={(row) => open("creature", { who: row.id })}
          />
        ) : (
          <Empty icon="swords" title="Nobody here yet" action={addButton}>
            Search the library, paste a stat block or use the quick form.
          </Empty>
        )}
        <Beside fight={fight} view={view} />
        <div class="fight-panel pane">
          {!setup && <Latest results={view.latest} brief={!!prompt} onClick={() => open("log")} />}
          {prompt && <Prompt fight={fight} prompt={prompt} run={run} />}
          {turn && <Turn fight={fight} turn={turn} notes={wide ? "" : view.notes} run={run} open={open} />}
          {setup && !prompt && (
            <Setup
              fight={fight}
              setup={setup}
              empty={!order.length}
              picked={picked}
              run={run}
              open={open}
              onDone={() => setChosen("")}
            />
          )}
          {!setup && !turn && !prompt && (
            <div class="fight-recovery stack">
              {view.party && <SpoilsButtons fight={fight} open={open} />}
              {view.past ? (
                <Callout>
                  This is how the fight ended. The party has moved on: see it in <a href="#/camp">camp</a>.
                </Callout>
              ) : (
                <Recovery fight={fight} run={run} />
              )}
            </div>
          )}
        </div>
      </div>
      {sheet}
    </Screen>
  );
}

/** @param {{params: string[]}} props */
export default function FightScreen({ params: [fight = ""] }) {
  const { view, error } = useView("fight.view", { fight }, { keep: `fight/${fight}` });
  if (view && !error) return <Fight fight={fight} view={view} />;
  return (
    <Screen title="Fight" back="#/">
      <Unavailable fight={fight} error={error} />
    </Screen>
  );
}
