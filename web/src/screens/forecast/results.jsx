import { Badge, Callout, Card, Section } from "../../ui/index.js";
import { Chart } from "./chart.jsx";
import { Figures } from "./figures.jsx";

/** @param {{outlook: Py.Outlook}} props */
function Chance({ outlook: { label, wins, interval, low, high, share, verdict, tone } }) {
  return (
    <Card tone={tone ?? undefined} class="forecast-chance">
      <h2 class="eyebrow">
        <bdi>{label}</bdi>
      </h2>
      <p>
        <b class="display">{wins}</b> <span>party wins</span>
      </p>
      <span class="forecast-range">
        <span class="forecast-share" style={{ width: `${100 * share}%` }} />
        <i class="forecast-interval" style={{ left: `${100 * low}%`, right: `${100 - 100 * high}%` }} />
      </span>
      <p class="small muted">{interval}</p>
      <Badge tone={tone ?? undefined}>{verdict}</Badge>
    </Card>
  );
}

/** One forecast, or two side by side. @param {{result: Py.ForecastProgress}} props */
export function Results({ result: { outlooks, warnings, averages, characters, rounds } }) {
  return (
    <>
      <div class="forecast-chances">
        {outlooks.map((outlook, index) => (
          <Chance key={index} outlook={outlook} />
        ))}
      </div>
      {warnings.map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      <div class="columns">
        <div class="stack">
          {characters.map((table) => (
            <Card key={table.title}>
              <Figures {...table} />
            </Card>
          ))}
        </div>
        <div class="stack">
          <Card>
            <Figures {...averages} />
          </Card>
          {rounds.map((each) => (
            <Section key={each.title} title={each.title}>
              <Chart chart={each.chart} />
            </Section>
          ))}
        </div>
      </div>
    </>
  );
}
