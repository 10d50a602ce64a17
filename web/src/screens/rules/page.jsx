import { Badge, Callout, Chip } from "../../ui/index.js";
import "./rules.css";

/** @param {{items: string[]}} props */
function Points({ items }) {
  return (
    <ul class="rule-points">
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

/** @param {{table: Py.RuleTable}} props */
function RuleTable({ table }) {
  return (
    <table class="rule-table">
      <caption class="eyebrow">{table.title}</caption>
      <thead>
        <tr>
          {table.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * One page of the reference, under a title that its owner draws.
 * @param {{page: Py.RulePage, heading: "h2" | "h3", onOpen: (topic: string) => void}} props
 */
export function RulePage({ page, heading: Heading, onOpen }) {
  return (
    <article class="rule-page">
      <p class="rule-summary">{page.summary}</p>
      <Points items={page.rules} />
      {page.settings.map((setting) => (
        <Callout key={setting.title} icon="settings" tone={setting.changed ? "warn" : undefined}>
          <p class="cluster">
            <strong>{setting.title}, at this table</strong>
            {setting.changed && <Badge>Not the default</Badge>}
          </p>
          {setting.meaning}
        </Callout>
      ))}
      {page.example && (
        <section class="rule-example">
          <Heading class="eyebrow">Example</Heading>
          <p>{page.example}</p>
        </section>
      )}
      {page.rulings.length > 0 && (
        <section>
          <Heading class="eyebrow">Rulings</Heading>
          <Points items={page.rulings} />
        </section>
      )}
      {page.tables.map((table) => (
        <RuleTable key={table.title} table={table} />
      ))}
      {page.see.length > 0 && (
        <section>
          <Heading class="eyebrow">See also</Heading>
          <div class="cluster">
            {page.see.map(({ topic, title }) => (
              <Chip key={topic} onClick={() => onOpen(topic)}>
                {title}
              </Chip>
            ))}
          </div>
        </section>
      )}
    </article>
  );
}
