import { useState } from "preact/hooks";
import {
  Callout,
  Card,
  Chip,
  Empty,
  Explained,
  Loading,
  Section,
  Segmented,
  SelectField,
  Sheet,
  useView,
} from "../../ui/index.js";
import { Chart } from "./chart.jsx";
import { Figures, Notes } from "./figures.jsx";

/** @param {{shot: Py.ShotOdds}} props */
function ShotOdds({ shot: { name, bonus, hit, needs, steps } }) {
  return (
    <Card class="odds-shot">
      <div class="spread">
        <span class="cluster">
          <bdi>{name}</bdi>
          {bonus && (
            <Explained label={bonus.label} lines={bonus.lines}>
              {bonus.text}
            </Explained>
          )}
        </span>
        <span>
          <b>{hit}</b> to hit <small class="muted">{needs}</small>
        </span>
      </div>
      <ul class="odds-steps">
        {steps.map(({ label, chance, damage }) => (
          <li key={label}>
            <small>{label}</small> <b>{chance}</b> <small>{damage}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** @param {{view: Py.OddsResults}} props */
function Odds({ view }) {
  const [shown, show] = useState(0);
  const chart = view.charts[shown] ?? view.charts[0];
  return (
    <div class="columns">
      <div class="stack">
        <Card>
          <Figures title={view.hp} columns={view.columns} rows={view.figures} />
          {view.parry && <p class="small muted">{view.parry}</p>}
        </Card>
        {view.charts.length > 1 && (
          <Segmented
            label="Chart"
            value={shown}
            onChange={show}
            options={view.columns.map((label, value) => ({
              label,
              value,
            }))}
          />
        )}
        <Chart chart={chart} />
      </div>
      <div class="stack">
        <Section
          title="Each attack"
          action={
            <span class="small">
              <span aria-hidden="true">{view.defense.label} </span>
              <Explained label={view.defense.label} lines={view.defense.lines}>
                {view.defense.text}
              </Explained>
            </span>
          }
        >
          {view.shots.map((shot, index) => (
            <ShotOdds key={index} shot={shot} />
          ))}
        </Section>
        <Section title="Left out">
          <Notes notes={view.leftOut} />
        </Section>
      </div>
    </div>
  );
}

/**
 * The exact odds of any of a creature's attacks on any target. Nothing chosen here changes the fight.
 * @param {{fight: string, who: string, target?: string, onClose: () => void}} props
 */
export default function OddsSheet({ fight, who, target = "", onClose }) {
  const [asked, setAsked] = useState({ target, attack: "", suppose: {} });
  const { view, error } = useView("odds.attack", { fight, who, ...asked });
  /** @param {Partial<typeof asked>} changes */
  const ask = (changes) => setAsked({ ...asked, ...changes });
  return (
    <Sheet
      title={view ? `Odds for ${view.name}` : "Odds"}
      subtitle="Exact, over every roll"
      tall
      wide
      onClose={onClose}
    >
      {!view && <Loading error={error} />}
      {view && !view.targets.length && (
        <Empty icon="target" title="Nobody to attack">
          Add another creature to the fight to see the odds against it.
        </Empty>
      )}
      {view && "attacks" in view && (
        <>
          <div class="odds-choices">
            <SelectField
              label="Attack"
              value={view.attack}
              options={view.attacks}
              onChange={(attack) => ask({ attack })}
            />
            <SelectField
              label="Target"
              value={view.target}
              options={view.targets}
              onChange={(target) => ask({ target })}
            />
          </div>
          <fieldset class="cluster" aria-label="Suppose">
            {view.suppositions.map(({ name, on }) => (
              <Chip key={name} on={on} onChange={(on) => ask({ suppose: { ...asked.suppose, [name]: on } })}>
                {name}
              </Chip>
            ))}
          </fieldset>
          {error || "problem" in view ? (
            <Callout tone="warn">{error?.message ?? ("problem" in view && view.problem)}</Callout>
          ) : "remark" in view ? (
            <Card>
              <Figures title="" columns={view.columns} rows={view.figures} />
              {view.remark && <p class="small muted">{view.remark}</p>}
            </Card>
          ) : (
            <Odds view={view} />
          )}
        </>
      )}
    </Sheet>
  );
}
