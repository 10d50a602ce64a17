import { useMemo, useState } from "preact/hooks";
import { Button, Empty, Loading, Screen, Section, Segmented, SelectField, useView } from "../../ui/index.js";
import { Notes } from "./figures.jsx";
import { Results } from "./results.jsx";
import { useForecast } from "./run.js";

const TRIALS = 1000;
/** @type {Py.Option<Py.Targeting>[]} */
const TARGETING = [
  { value: "focused", label: "Focused" },
  { value: "spread", label: "Spread" },
];

/** "#/forecast/fight/<id>" or "#/forecast/encounter/<id>". @param {{params: string[]}} props */
export default function Forecast({ params: [kind = "", id = ""] }) {
  const { view, error } = useView("forecast.view", { kind, id });
  const [targeting, setTargeting] = useState(TARGETING[0].value);
  const [change, setChange] = useState("");
  // A fresh view means that the fight may have changed, so it starts a fresh run too.
  const run = useMemo(() => String(Math.random()), [view, targeting, change]);
  const [pace, setPace] = useState({ run, trials: TRIALS, stopped: false });
  const { trials, stopped } = pace.run === run ? pace : { trials: TRIALS, stopped: false };
  const ready = view && !error && !("missing" in view);
  const request = { run, kind, id, targeting, change, trials };
  const { result, error: failure } = useForecast(ready ? request : null, stopped);
  const played = result?.played ?? 0;
  const finished = played >= trials;
  const back = kind && id ? `#/${kind}/${encodeURIComponent(id)}` : "#/";

  const dock = ready && !failure && (
    <>
      <div class="forecast-progress">
        <span class="small">
          {played.toLocaleString("en")}{" "}
          {finished ? "fights played" : `of ${trials.toLocaleString("en")} fights`}
        </span>
        <progress aria-label="Fights played" value={played} max={trials} />
      </div>
      <Button
        icon={finished ? "plus" : stopped ? "play" : "close"}
        onClick={() =>
          setPace({ run, trials: finished ? trials + TRIALS : trials, stopped: !finished && !stopped })
        }
      >
        {finished ? "Play more" : stopped ? "Go on" : "Stop"}
      </Button>
    </>
  );

  return (
    <Screen title="Forecast" subtitle={view && <bdi>{view.name}</bdi>} back={back} layout="wide" dock={dock}>
      {(!view || error) && <Loading error={error} />}
      {view && "missing" in view && (
        <Empty
          icon="chart"
          title="Nothing to forecast"
          action={<Button href={back}>Back to the {kind}</Button>}
        >
          {view.missing}
        </Empty>
      )}
      {ready && (
        <>
          <div class="forecast-choices">
            <div class="field">
              <span class="forecast-label">Targeting</span>
              <Segmented label="Targeting" value={targeting} options={TARGETING} onChange={setTargeting} />
            </div>
            <SelectField label="What if" value={change} options={view.changes} onChange={setChange} />
          </div>
          {result ? <Results result={result} /> : !stopped && <Loading error={failure} />}
          <div class="columns">
            <Section title="Left out">
              <Notes notes={view.leftOut} />
            </Section>
            <Section title="How they fight">
              <Notes notes={[view.targeting[targeting] ?? "", ...view.tactics]} />
            </Section>
          </div>
        </>
      )}
    </Screen>
  );
}
