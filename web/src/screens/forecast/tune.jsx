import { useState } from "preact/hooks";
import { call } from "../../platform/engine.js";
import { Button, Card, Loading, Segmented, Sheet, useView } from "../../ui/index.js";
import { Verdict } from "./results.jsx";
import { useRun } from "./run.js";
import { apply } from "./what-if.jsx";

/** @typedef {import("./manner.jsx").Manner} Manner */

/** @param {{version: Py.TunedVersion, onApply: (whatIf: Py.WhatIf) => void}} props */
function Version({ version: { outlook, risks, remark, whatIf }, onApply }) {
  return (
    <Card class="forecast-version">
      <div class="spread">
        <h3>
          <bdi>{outlook.label}</bdi>
        </h3>
        {whatIf && (
          <Button kind="primary" aria-label={`Apply ${outlook.label}`} onClick={() => onApply(whatIf)}>
            Apply
          </Button>
        )}
      </div>
      <Verdict outlook={outlook} />
      <ul class="odds-steps">
        {risks.map(({ label, values }) => (
          <li key={label}>
            <small>{label}</small> <b>{values[0]}</b>
          </li>
        ))}
      </ul>
      {remark && <p class="small muted">{remark}</p>}
    </Card>
  );
}

/**
 * `view` stands for the fight as it is now.
 * @param {{subject: {kind: string, id: string}, view: unknown, manner: Manner, onClose: () => void}} props
 */
export function TuneSheet({ subject, view, manner, onClose }) {
  const { view: difficulties = [] } = useView("tuning.view");
  const [difficulty, setDifficulty] = useState(/** @type {Py.Difficulty | null} */ (null));
  const { result, done, error } = useRun(
    difficulty && ((dealing) => call("tuning.advance", { dealing, ...subject, difficulty, manner })),
    [view, difficulty],
  );
  return (
    <Sheet title="Tune it" subtitle="How often should someone be taken out?" tall onClose={onClose}>
      <Segmented label="Difficulty" value={difficulty} options={difficulties} onChange={setDifficulty} />
      {difficulties
        .filter(({ value }) => !difficulty || value === difficulty)
        .map(({ label, meaning }) => (
          <p key={label} class="small muted">
            <b>{label}.</b> {meaning}
          </p>
        ))}
      {!!result?.versions.length && (
        <p class="small muted">Each version’s verdict also weighs how often that ends in death or defeat.</p>
      )}
      {error && <Loading error={error} />}
      {difficulty && !error && (
        <div class="forecast-progress">
          <span class="small" role={done ? "status" : undefined}>
            {result?.status ?? "Searching…"}
          </span>
          {!done && <progress aria-label="Search" value={result?.progress ?? 0} />}
        </div>
      )}
      {result?.versions.map((version) => (
        <Version
          key={version.outlook.label}
          version={version}
          onApply={async (whatIf) => (await apply(subject, whatIf)) && onClose()}
        />
      ))}
    </Sheet>
  );
}
