import "./seat.css";
import { useEffect, useErrorBoundary, useMemo, useRef, useState } from "preact/hooks";
import { PlayersOrder, stageOf } from "../screens/table/order.jsx";
import {
  announce,
  ask,
  Callout,
  Empty,
  Loading,
  Pools,
  Screen,
  Segmented,
  toast,
  useWakeLock,
} from "../ui/index.js";
import { OpenQuestion } from "../ui/question.jsx";
import { useStore } from "../ui/store.js";
import { SeatCard } from "./card.jsx";
import { Question } from "./question.jsx";
import { Turn, Waiting } from "./turn.jsx";

const BEHIND = {
  "catching up": "Behind: catching up.",
  "no broker": "Behind: no connection. Trying again.",
  refused: "Behind: the broker refuses the login. Scan your code again.",
  "no GM": "Behind: the GM's device is not answering.",
};
const TABS = [
  { value: "fight", label: "Table" },
  { value: "card", label: "Card" },
];

/** @param {{title: string, children: Children}} props */
export function DeadEnd({ title, children }) {
  return (
    <Screen title="Riposte" alone>
      <Empty icon="warning" title={title}>
        {children}
      </Empty>
    </Screen>
  );
}

/** @param {{lines: Py.PublicLine[], label?: string}} props */
function Log({ lines, label = "Log" }) {
  return (
    <ol class="seat-log" aria-label={label}>
      {lines.map(({ text, tone }, index) => (
        <li key={index} data-result={tone}>
          <bdi>{text}</bdi>
        </li>
      ))}
    </ol>
  );
}

/** @param {{line: import("./line.js").Line}} props */
export function SeatPage({ line }) {
  const { shown, behind, ended, order, outcome } = useStore(line.state);
  const [crash] = useErrorBoundary((error) => reportError(error));
  useWakeLock(!ended && (!shown?.view.who || shown.view.table.phase === "running"));
  useEffect(() => {
    if (!outcome?.error) return;
    const { command, moment } = outcome.order;
    if (!outcome.unsure) return toast(outcome.error, { error: true });
    ask({ title: "Do it anyway?", message: outcome.error, confirm: "Do it anyway" }).then(
      (sure) => sure && line.send(command, moment, true),
    );
  }, [outcome]);

  if (ended === "revoked") return <DeadEnd title="The GM has revoked this seat">Ask for a new code.</DeadEnd>;
  if (crash)
    return (
      <DeadEnd title="This could not be drawn">
        Ask the GM to take any update of the app, and then reload.
      </DeadEnd>
    );
  const standing = ended ? "The GM has ended live play. This is how things stood." : behind && BEHIND[behind];
  return (
    <>
      <div class="seat-standing" role="status" data-behind={!!standing} data-sending={!!order}>
        {standing && <Callout tone="warn">{standing}</Callout>}
      </div>
      {shown ? (
        <Seat
          shown={shown}
          closed={!!ended}
          busy={!!order}
          run={(command) => line.send(command, shown.view.moment)}
        />
      ) : (
        <Screen title="Riposte" subtitle="Waiting for the GM's device" alone>
          <Loading />
        </Screen>
      )}
      <OpenQuestion onRule={() => {}} />
    </>
  );
}

/** @param {{shown: Live.Shown, closed: boolean, busy: boolean, run: Run}} props */
function Seat({ shown: { view, sheet }, closed, busy, run }) {
  const [tab, setTab] = useState("card");
  const { table, question, turn, targets } = view;
  const latest = useRef(run);
  latest.current = run;
  const free = !!turn && !closed;
  const drawnCard = useMemo(
    () => sheet && <SeatCard sheet={sheet} run={free ? (command) => latest.current(command) : undefined} />,
    [sheet, free],
  );
  const results = view.log.filter(({ tone }) => tone !== "turn").slice(0, 2);
  const last = results[0]?.text;
  useEffect(() => void (last && !question && announce(last)), [last, !question]);
  const active = table.seats.find((seat) => seat.active);
  if (!view.who || !sheet) {
    return (
      <Screen title={stageOf(table)} subtitle="Table view" layout="wide" alone>
        <div class="table-view">
          <div>
            <PlayersOrder seats={table.seats} follow />
          </div>
          <Log lines={view.log} />
        </div>
      </Screen>
    );
  }
  const { card } = sheet;
  const whose = active && (active.name === card.name ? "your turn" : `${active.name}'s turn`);
  const dock = !closed && (
    <div class="seat-dock" aria-busy={busy}>
      {!question && <Log lines={results} label="Latest" />}
      {question && (
        <Question key={question.kind + question.title} question={question} targets={targets} run={run} />
      )}
      {!question && turn && <Turn turn={turn} sheet={sheet} targets={targets} run={run} />}
      {!question && !turn && <Waiting chips={view.interruptions} run={run} />}
      <p class="seat-sending" role="status">
        {busy && "Sending…"}
      </p>
    </div>
  );
  return (
    <Screen
      title={card.name}
      subtitle={<bdi>{[stageOf(table), whose].filter(Boolean).join(" · ")}</bdi>}
      actions={<Segmented label="Show" value={tab} options={TABS} onChange={setTab} />}
      class="seat-screen"
      layout="wide"
      dock={dock}
      asking={!!question}
      alone
    >
      {card.alarm && <Callout tone="bad">{card.alarm}</Callout>}
      <Pools pools={card.pools} />
      {tab === "card" ? (
        <>
          {(question || closed) && <Log lines={results} />}
          {drawnCard}
        </>
      ) : (
        <div class="columns">
          <div>
            <PlayersOrder seats={table.seats} />
          </div>
          <Log lines={view.log} />
        </div>
      )}
    </Screen>
  );
}
