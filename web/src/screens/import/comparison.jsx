import { useEffect, useState } from "preact/hooks";
import { Callout, Card, Chip, classes, Loading, Section, TextField } from "../../ui/index.js";

/**
 * One creature's printed numbers beside its converted ones.
 * @param {{index: number, show: (index: number, answers?: Record<string, string>) => Promise<Py.ImportShown>}} props
 */
export function Comparison({ index, show }) {
  const [view, setView] = useState(/** @type {Py.ImportShown | null} */ (null));
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  const [name, setName] = useState(/** @type {string | null} */ (null));
  /** @param {Record<string, string>} [answers] */
  const load = (answers) => void show(index, answers).then(setView, setError);
  useEffect(() => load(), [index]);
  if (error || !view) return <Loading error={error} />;
  return (
    <div class="columns">
      <div class="stack">
        {(view.unnamed || name !== null) && (
          <TextField
            label="Name"
            hint="The block has no name line."
            value={name ?? ""}
            onChange={(typed) => {
              setName(typed);
              load({ name: typed });
            }}
          />
        )}
        {view.guesses.length + view.doubts.length > 0 && <Guesses view={view} onAnswer={load} />}
        <Numbers rows={view.numbers} />
      </div>
      <div class="stack">
        <Section title="Attacks">
          {view.routines.map(({ printed, house }, position) => (
            <Card key={position} class="import-routine">
              {printed && (
                <p class="muted small">
                  <span class="eyebrow">Printed</span> {printed}
                </p>
              )}
              <ul aria-label="Under the house rules">
                {house.map((line, row) => (
                  <li key={row}>{line}</li>
                ))}
              </ul>
            </Card>
          ))}
        </Section>
        <Section title="Also read">
          <dl class="import-facts">
            {view.facts.map(({ label, text }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </Section>
        {view.notes.length > 0 && (
          <Section title="Kept as notes">
            <ul class="import-notes small">
              {view.notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </Section>
        )}
      </div>
    </div>
  );
}

/** @param {{view: Py.ImportShown, onAnswer: (answers: Record<string, string>) => void}} props */
function Guesses({ view, onAnswer }) {
  return (
    <Section title="Guesses">
      {view.guesses.map(({ key, reason, options, chosen }) => (
        <Card key={key} tone="warn">
          <fieldset class="import-guess">
            <legend>{reason}</legend>
            <div class="cluster">
              {options.map((option) => (
                <Chip key={option} on={option === chosen} onChange={() => onAnswer({ [key]: option })}>
                  {option}
                </Chip>
              ))}
            </div>
          </fieldset>
        </Card>
      ))}
      {view.doubts.map((doubt) => (
        <Callout key={doubt} tone="warn">
          {doubt}
        </Callout>
      ))}
    </Section>
  );
}

/** @param {{rows: Py.ComparedNumber[]}} props */
function Numbers({ rows }) {
  return (
    <Card>
      <table class="import-numbers">
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">Statistic</span>
            </th>
            <th scope="col">Printed</th>
            <th scope="col">House rules</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, printed, house, changed }) => (
            <tr key={label} class={classes(changed && "changed")}>
              <th scope="row">{label}</th>
              <td>{printed}</td>
              <td>{changed ? <strong>{house}</strong> : house}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
