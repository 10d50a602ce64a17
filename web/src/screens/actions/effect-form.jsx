import "./actions.css";
import { useState } from "preact/hooks";
import {
  Checkbox,
  Chip,
  IconButton,
  Loading,
  NumberField,
  SelectField,
  switched,
  TextField,
  useView,
} from "../../ui/index.js";

/** @typedef {{value: Data, words: Data, onChange: (value: Data) => void}} PartProps */

/**
 * An amount of time, in rounds. Empty is null.
 * @param {{label: string, rounds?: number | null, units: {value: number, label: string}[], placeholder?: string,
 *   onChange: (rounds: number | null) => void}} props
 */
export function DurationField({ label, rounds, units, placeholder, onChange }) {
  const largest = (rounds && units.findLast(({ value }) => rounds % value === 0)?.value) || 1;
  const [chosen, setUnit] = useState(largest);
  const unit = rounds && rounds % chosen ? largest : chosen;
  const count = rounds == null ? null : rounds / unit;
  return (
    <div class="form-line">
      <NumberField
        label={label}
        placeholder={placeholder}
        value={count}
        onChange={(typed) => onChange(typed === null ? null : typed * unit)}
      />
      <SelectField
        label="Unit"
        value={unit}
        options={units}
        onChange={(next) => {
          setUnit(next);
          if (count !== null) onChange(count * next);
        }}
      />
    </div>
  );
}

/** @param {PartProps} props */
function BonusFields({ value, words, onChange }) {
  return (
    <>
      <SelectField
        class="whole"
        label="Changes"
        value={value.stat}
        options={words.stats}
        onChange={(stat) => onChange({ ...value, stat })}
      />
      <NumberField
        label="By"
        negative
        value={value.amount}
        onChange={(amount) => onChange({ ...value, amount: amount ?? 0 })}
      />
      <SelectField
        label="Bonus type"
        value={value.type ?? "untyped"}
        options={words.bonus_types}
        onChange={(type) => onChange({ ...value, type })}
      />
    </>
  );
}

/** @param {PartProps} props */
function ReductionFields({ value, onChange }) {
  const { dr } = value;
  return (
    <>
      <NumberField
        label="DR"
        value={dr.amount}
        onChange={(amount) => onChange({ dr: { ...dr, amount: amount ?? 0 } })}
      />
      <TextField
        label="Bypassed by"
        placeholder="nothing"
        value={dr.bypass ?? ""}
        onChange={(bypass) => onChange({ dr: { ...dr, bypass } })}
      />
      <NumberField
        class="whole"
        label="Points it can stop"
        placeholder="no limit"
        value={value.absorbs}
        onChange={(absorbs) => onChange({ absorbs })}
      />
    </>
  );
}

/** @param {PartProps} props */
function ResistanceFields({ value: { resistance }, words, onChange }) {
  return (
    <>
      <SelectField
        label="Resists"
        value={resistance.energy}
        options={words.energies}
        onChange={(energy) => onChange({ resistance: { ...resistance, energy } })}
      />
      <NumberField
        label="Points resisted"
        value={resistance.amount}
        onChange={(amount) => onChange({ resistance: { ...resistance, amount: amount ?? 0 } })}
      />
    </>
  );
}

/** @param {PartProps} props */
function OngoingFields({ value: { ongoing }, words, onChange }) {
  /** @param {Data} changes */
  const set = (changes) => onChange({ ongoing: { ...ongoing, ...changes } });
  return (
    <>
      <TextField
        label="Each turn"
        placeholder="1d6"
        value={ongoing.dice}
        onChange={(dice) => set({ dice })}
      />
      <SelectField
        label="Kind of harm"
        value={ongoing.type ?? "bleed"}
        options={words.ongoing_types}
        onChange={(type) => set({ type })}
      />
      <SelectField
        label="Save that ends it"
        value={ongoing.save ?? null}
        options={words.saves}
        onChange={(save) => set({ save })}
      />
      {ongoing.save && (
        <NumberField label="Its DC" value={ongoing.dc} onChange={(dc) => set({ dc: dc ?? 0 })} />
      )}
    </>
  );
}

/** @param {PartProps} props */
function TemporaryFields({ value, onChange }) {
  return (
    <NumberField
      class="whole"
      label="Temporary hit points"
      value={value.temporary_hp}
      onChange={(points) => onChange({ temporary_hp: points ?? 0 })}
    />
  );
}

/** The parts that an effect has at most once, with what each starts as. */
const PARTS = [
  { key: "dr", label: "DR", Fields: ReductionFields, start: { amount: 5 } },
  { key: "resistance", label: "Resistance", Fields: ResistanceFields, start: { energy: "fire", amount: 10 } },
  { key: "ongoing", label: "Bleed or poison", Fields: OngoingFields, start: { dice: "1" } },
  { key: "temporary_hp", label: "Temporary hp", Fields: TemporaryFields, start: 5 },
];

/** @param {{label: string, onRemove: () => void, children: Children}} props */
function Part({ label, onRemove, children }) {
  return (
    <fieldset class="form-part" aria-label={label}>
      <div class="form-line">{children}</div>
      <IconButton icon="trash" label={`Remove ${label}`} onClick={onRemove} />
    </fieldset>
  );
}

/**
 * Edits an effect. `nameHint` is what an empty name stands for.
 * @param {{value: Data, onChange: (effect: Data) => void, nameHint?: string}} props
 */
export function EffectForm({ value, onChange, nameHint }) {
  const { view: words, error } = useView("creature.vocabulary");
  if (!words) return <Loading error={error} />;
  /** @type {Data[]} */
  const bonuses = value.bonuses ?? [];
  /** @type {string[]} */
  const conditions = value.conditions ?? [];
  /** @param {Data} changes */
  const set = (changes) => onChange({ ...value, name: value.name ?? "", ...changes });
  return (
    <div class="stack">
      <TextField
        label="Name of the effect"
        placeholder={nameHint}
        value={value.name ?? ""}
        onChange={(name) => set({ name })}
      />
      <DurationField
        label="Lasts"
        placeholder="until ended"
        rounds={value.rounds}
        units={words.units}
        onChange={(rounds) => set({ rounds })}
      />
      {bonuses.map((bonus, index) => (
        <Part
          key={index}
          label={`bonus ${index + 1}`}
          onRemove={() => set({ bonuses: bonuses.filter((other) => other !== bonus) })}
        >
          <BonusFields
            value={bonus}
            words={words}
            onChange={(next) => set({ bonuses: bonuses.map((other) => (other === bonus ? next : other)) })}
          />
        </Part>
      ))}
      {PARTS.filter(({ key }) => value[key] != null).map(({ key, label, Fields }) => (
        <Part key={key} label={label} onRemove={() => set({ [key]: undefined })}>
          <Fields value={value} words={words} onChange={set} />
        </Part>
      ))}
      <div class="cluster">
        {conditions.map((name) => (
          <Chip key={name} on onChange={() => set({ conditions: switched(conditions, name, false) })}>
            {name}
          </Chip>
        ))}
        <Chip icon="plus" onClick={() => set({ bonuses: [...bonuses, { stat: "attack", amount: 1 }] })}>
          Bonus or penalty
        </Chip>
        {PARTS.filter(({ key }) => value[key] == null).map(({ key, label, start }) => (
          <Chip key={key} icon="plus" onClick={() => set({ [key]: start })}>
            {label}
          </Chip>
        ))}
      </div>
      <SelectField
        label="Add a condition"
        value=""
        options={[{ value: "", label: "Choose…" }, ...words.conditions]}
        onChange={(name) => name && set({ conditions: switched(conditions, name, true) })}
      />
      {bonuses.length > 0 && (
        <Checkbox
          label="Spent by the next attack roll"
          checked={!!value.next_attack}
          onChange={(next_attack) => set({ next_attack })}
        />
      )}
    </div>
  );
}
