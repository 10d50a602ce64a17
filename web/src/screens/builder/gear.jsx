import {
  Callout,
  Chip,
  Group,
  IconButton,
  Loading,
  Segmented,
  SelectField,
  useView,
} from "../../ui/index.js";
import { capital, Menu, options } from "../editor/fields.jsx";
import { Warning } from "./picks.jsx";
import "./builder.css";

const PLUSES = [0, 1, 2, 3, 4, 5];

/**
 * One of a few pluses, with the present one among them whatever it is.
 * @param {{label: string, value: number, among: number[], onChange: (value: number) => void}} props
 */
function Pluses({ label, value, among, onChange }) {
  const pluses = [...new Set([...among, value])].map((each) => ({ value: each, label: `+${each}` }));
  return <Segmented label={label} value={value} options={pluses} onChange={onChange} />;
}

/** @param {Pick<import("./change.js").BuildProps, "edit"> & {row: Py.WornRow}} props */
function Worn({ edit, row }) {
  const { index, item, name, amount, choice } = row;
  /** @param {{amount?: number, choice?: string}} changes */
  const wear = (changes) => edit("builder.wear", { index, item, amount, choice, ...changes }, ["abilities"]);
  return (
    <fieldset class="card stack" aria-label={name}>
      <div class="spread">
        <span class="row-text">
          <bdi class="row-title">{name}</bdi> <span class="row-detail">{row.summary}</span>
          <Warning text={row.warning} />
        </span>
        <IconButton
          icon="trash"
          label={`Remove ${name}`}
          onClick={() => edit("editor.put_ability", { index, part: null }, ["abilities"])}
        />
      </div>
      {row.amounts.length > 0 && (
        <Pluses label="Bonus" value={amount} among={row.amounts} onChange={(amount) => wear({ amount })} />
      )}
      {row.choices.length > 0 && (
        <SelectField
          label="Of"
          value={choice}
          options={options(row.choices, choice)}
          onChange={(choice) => wear({ choice })}
        />
      )}
    </fieldset>
  );
}

/** @param {Pick<import("./change.js").BuildProps, "edit"> & {row: Py.MagicWeapon, all: string[]}} props */
function Weapon({ edit, row: { index, name, enhancement, properties }, all }) {
  /** @param {{enhancement?: number, properties?: string[]}} changes */
  const enchant = (changes) =>
    edit("builder.enchant", { index, enhancement, properties, ...changes }, ["weapons"]);
  return (
    <fieldset class="card stack" aria-label={name}>
      <bdi class="row-title">{name}</bdi>
      <Pluses
        label="Enhancement"
        value={enhancement}
        among={PLUSES}
        onChange={(enhancement) => enchant({ enhancement })}
      />
      {properties.length > 0 && (
        <div class="cluster">
          {properties.map((each) => (
            <Chip
              key={each}
              icon="close"
              aria-label={`Remove ${each}`}
              onClick={() => enchant({ properties: properties.filter((other) => other !== each) })}
            >
              {capital(each)}
            </Chip>
          ))}
        </div>
      )}
      <Menu
        label="Add a property…"
        items={options(all.filter((each) => !properties.includes(each)))}
        onPick={(added) => enchant({ properties: [...properties, added] })}
      />
    </fieldset>
  );
}

/** Worn items and weapons' properties, for any sheet. @param {import("./change.js").BuildProps} props */
export function MagicGear({ sheet, edit }) {
  const { view, error } = useView("builder.gear", { sheet });
  if (!view) return <Loading error={error} />;
  const offers = view.offers.map(({ item, name }) => ({ value: item, label: name }));
  return (
    <>
      <Group title="Magic gear">
        {view.caution && <Callout>{view.caution}</Callout>}
        {view.worn.map((row) => (
          <Worn key={row.index} edit={edit} row={row} />
        ))}
        <Menu
          label="Put on an item…"
          items={offers}
          onPick={(item) => edit("builder.wear", { item }, ["abilities"])}
        />
      </Group>
      <Group title="Magic weapons" hint="Weapons are added under Attacks, and armor under Defenses.">
        {view.weapons.map((row) => (
          <Weapon key={row.index} edit={edit} row={row} all={view.properties} />
        ))}
      </Group>
    </>
  );
}
