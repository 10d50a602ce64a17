import { useState } from "preact/hooks";
import { AmountPad, Button, Chip, D20Grid, IconButton, Segmented, signed } from "../../ui/index.js";

const ENTRIES = [
  { value: "d20", label: "Die" },
  { value: "total", label: "Total" },
];

/** @param {{row: Py.OrderRow, modifier: number, run: Run, onDone: () => void}} props */
function Initiative({ row, modifier, run, onDone }) {
  const [entry, setEntry] = useState("d20");
  /** @param {number} [value] */
  const set = async (value) => (await run({ do: "SetInitiative", who: row.id, [entry]: value })) && onDone();
  const pad = { keys: true, onPick: set, onRoll: () => set() };
  return (
    <>
      <div class="prompt-head">
        <div class="grow">
          <h2>
            <bdi>{row.name}</bdi>: initiative
          </h2>
          <p>d20 {signed(modifier)}</p>
        </div>
        <Segmented label="Enter" value={entry} options={ENTRIES} onChange={setEntry} />
      </div>
      {entry === "d20" ? <D20Grid {...pad} /> : <AmountPad label="Total" min={-20} {...pad} />}
    </>
  );
}

/**
 * Before the first turn: initiative for whoever is picked, surprise, and the start.
 * @param {{fight: string, setup: Py.SetupView, empty: boolean, picked?: Py.OrderRow, run: Run, open: import("./sheets.jsx").Open,
 *   onDone: () => void}} props
 */
export function Setup({ fight, setup, empty, picked, run, open, onDone }) {
  const { modifiers, surprise, unrolled } = setup;
  /** @param {Py.Mark[]} commands */
  async function runAll(commands) {
    for (const command of commands) await run(command);
  }
  return (
    <section class="prompt" aria-label="Set-up">
      {picked && <Initiative row={picked} modifier={modifiers[picked.id]} run={run} onDone={onDone} />}
      <div class="prompt-chips">
        {surprise.map(({ label, on, commands }) => (
          <Chip key={label} on={on} onChange={() => runAll(commands)}>
            {label}
          </Chip>
        ))}
      </div>
      <div class="prompt-foot">
        <Button icon="plus" onClick={() => open("add")}>
          Add
        </Button>
        <IconButton icon="chart" label="Forecast" href={`#/forecast/fight/${fight}`} />
        <Button kind="primary" class="grow" disabled={empty} onClick={() => run({ do: "Begin" })}>
          {unrolled.length ? "Roll the rest and start" : "Start"}
        </Button>
      </div>
    </section>
  );
}
