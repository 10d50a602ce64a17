import { Button, Chip, IconButton, signed } from "../../ui/index.js";
import { D20, TotalsSwitch } from "./d20.jsx";

/** @param {{row: Py.OrderRow, setup: Py.SetupView, run: Run, onDone: () => void}} props */
function Initiative({ row, setup, run, onDone }) {
  /** @param {import("./d20.jsx").Rolled} rolled */
  const set = async ({ roll, total }) =>
    (await run({ do: "SetInitiative", who: row.id, d20: roll, total })) && onDone();
  return (
    <>
      <div class="prompt-head">
        <div class="grow">
          <h2>
            <bdi>{row.name}</bdi>: initiative
          </h2>
          <p>d20 {signed(setup.modifiers[row.id])}</p>
        </div>
        <TotalsSwitch side={row.side} />
      </div>
      <D20 key={row.id} keys totals={setup.totals[row.id]} onPick={set} onRoll={() => set({})} />
    </>
  );
}

/**
 * Before the first turn: initiative for whoever is picked, surprise, and the start.
 * @param {{fight: string, setup: Py.SetupView, empty: boolean, picked?: Py.OrderRow, run: Run, open: import("./sheets.jsx").Open,
 *   onDone: () => void}} props
 */
export function Setup({ fight, setup, empty, picked, run, open, onDone }) {
  const { surprise, unrolled } = setup;
  /** @param {Py.Mark[]} commands */
  async function runAll(commands) {
    for (const command of commands) await run(command);
  }
  return (
    <section class="prompt" aria-label="Set-up">
      {picked && <Initiative row={picked} setup={setup} run={run} onDone={onDone} />}
      {surprise.length > 0 && (
        <div class="prompt-choices">
          <div class="prompt-chips">
            {surprise.map(({ label, on, commands }) => (
              <Chip key={label} on={on} onChange={() => runAll(commands)}>
                {label}
              </Chip>
            ))}
          </div>
        </div>
      )}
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
