import { Badge, Callout, Card, Section } from "../../ui/index.js";
import { Chart } from "./chart.jsx";
import { Figures } from "./figures.jsx";

/**
 * @typedef {{label: string, wins: string, interval: string, low: number, high: number, share: number,
 *   verdict: string, tone?: import("../../ui/blocks.jsx").Tone}} Outlook
 */

/** @param {{outlook: Outlook}} props */
function Chance({ outlook: { label, wins, interval, low, high, share, verdict, tone } }) {
  return (
    <Card tone={tone} class="forecast-chance">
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
      <Badge tone={tone}>{verdict}</Badge>
    </Card>
  );
}

/** One forecast, or two side by side. @param {{result: any}} props */
export function Results({ result: { outlooks, columns, warnings, figures, characters, rounds } }) {
  return (
    <>
      <div class="forecast-chances">
        {outlooks.map((/** @type {Outlook} */ outlook, /** @type {number} */ index) => (
          <Chance key={index} outlook={outlook} />
        ))}
      </div>
      {warnings.map((/** @type {string} */ warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      <div class="columns">
        <div class="stack">
          {characters.map((/** @type {Parameters<typeof Figures>[0]} */ table) => (
            <Card key={table.title}>
              <Figures {...table} />
            </Card>
          ))}
        </div>
        <div class="stack">
          <Card>
            <Figures title="On average" columns={columns} rows={figures} />
          </Card>
          {rounds.map((/** @type {{title: string, chart: import("./chart.jsx").Distribution}} */ each) => (
            <Section key={each.title} title={each.title}>
              <Chart chart={each.chart} />
            </Section>
          ))}
        </div>
      </div>
    </>
  );
}
