import "./log.css";
import { useState } from "preact/hooks";
import { Button, Chip, D20Grid, Empty, IconButton, Loading, Sheet, useView } from "../../ui/index.js";
import { useOpening } from "./opening.jsx";
import { exportLog, play } from "./playing.js";
import { Sums } from "./sums.jsx";

const PAGE = 30;
const RULE = { rule: () => import("../rules/sheet.jsx") };
const NUDGES = { attack: "Attack", defense: "Defense", damage: "Damage" };

/** Works the last attack out again. @param {{d20: number | null, run: Run}} props */
function Correction({ d20, run }) {
  const [die, setDie] = useState("");
  /** @param {number} face */
  async function pick(face) {
    if (await run({ do: "Correct", [die]: face })) setDie("");
  }
  return (
    <fieldset class="correction" aria-label="Correct the last attack">
      <p class="eyebrow">Correct the last attack</p>
      <div class="nudges" data-repeats>
        {Object.entries(NUDGES).map(([field, label]) => (
          <div key={field}>
            <IconButton
              icon="minus"
              label={`${label} −1`}
              onClick={() => run({ do: "Correct", [field]: -1 })}
            />
            <span>{label}</span>
            <IconButton
              icon="plus"
              label={`${label} +1`}
              onClick={() => run({ do: "Correct", [field]: 1 })}
            />
          </div>
        ))}
      </div>
      <div class="cluster">
        <Chip on={die === "d20"} onChange={(on) => setDie(on ? "d20" : "")}>
          Another d20
        </Chip>
        <Chip on={die === "parry"} onChange={(on) => setDie(on ? "parry" : "")}>
          It was parried with…
        </Chip>
      </div>
      {die && <D20Grid value={die === "d20" ? d20 : null} onPick={pick} />}
    </fieldset>
  );
}

/**
 * The log, newest first. With `explain`, the newest sum is open and the last attack can be corrected.
 * @param {{fight: string, run: Run, explain?: boolean}} props
 */
export function Log({ fight, run, explain }) {
  const [count, setCount] = useState(PAGE);
  const [picked, setPicked] = useState(/** @type {number | null} */ (null));
  const { view, error } = useView("fight.log", { fight, count });
  const [sheet, open] = useOpening(RULE);
  if (!view) return <Loading error={error} />;
  const { entries } = view;
  if (!entries.length)
    return (
      <Empty icon="list" title="Nothing yet">
        Every result will be explained here.
      </Empty>
    );
  const newest = entries.find(({ sums }) => sums.length)?.number;
  const shown = picked ?? (explain ? newest : null);
  return (
    <>
      <ol class="log" aria-label="Log">
        {entries.map(({ number, text, tone, topic, sums }) => (
          <li key={number} data-result={tone}>
            {sums.length ? (
              <button
                type="button"
                class="log-text"
                aria-expanded={number === shown}
                onClick={() => setPicked(number === shown ? -1 : number)}
              >
                <bdi>{text}</bdi>
              </button>
            ) : (
              <bdi class="log-text">{text}</bdi>
            )}
            <IconButton
              class="log-rule"
              icon="book"
              label="Read the rule"
              onClick={() => open("rule", { topic })}
            />
            {number === shown && <Sums sums={sums} />}
            {number === shown && number === newest && view.correctable && (
              <Correction d20={view.correctable.d20} run={run} />
            )}
          </li>
        ))}
      </ol>
      {view.more && <Button onClick={() => setCount(count + 4 * PAGE)}>Show earlier</Button>}
      {sheet}
    </>
  );
}

/** @param {{fight: string, run: Run, onClose: () => void}} props */
export default function LogSheet({ fight, run, onClose }) {
  const actions = (
    <>
      <IconButton icon="undo" label="Undo" onClick={() => play("undo", fight)} />
      <IconButton icon="download" label="Export the log" onClick={() => exportLog(fight)} />
    </>
  );
  return (
    <Sheet tall title="Log" actions={actions} onClose={onClose}>
      <Log fight={fight} run={run} explain />
    </Sheet>
  );
}
