import {
  Checkbox,
  Loading,
  NumberField,
  Segmented,
  SelectField,
  TextField,
  useView,
} from "../../ui/index.js";
import { EffectForm } from "./effect-form.jsx";

const AIMS = [
  { value: "self", label: "Self" },
  { value: "one", label: "One target" },
  { value: "allies", label: "Allies" },
  { value: "area", label: "Area" },
];
const DELIVERIES = [
  { value: "direct", label: "No roll" },
  { value: "touch", label: "Willing touch" },
  { value: "melee touch", label: "Melee touch attack" },
  { value: "ranged touch", label: "Ray" },
];
const ON_SAVE = [
  { value: "half", label: "A save halves" },
  { value: "negates", label: "A save negates" },
];

/**
 * Edits what a spell, ability or trap does. An `unowned` power has no caster to aim it or lend it a DC.
 * @param {{value: Data, onChange: (power: Data) => void, unowned?: boolean}} props
 */
export function PowerForm({ value, onChange, unowned }) {
  const { view: words, error } = useView("creature.vocabulary");
  if (!words) return <Loading error={error} />;
  const aim = value.aim ?? "one";
  /** @param {Data} changes */
  const set = (changes) => onChange({ ...value, ...changes });
  /** @param {string} key @param {string} label @param {string} [placeholder] */
  const dice = (key, label, placeholder) => (
    <TextField
      label={label}
      placeholder={placeholder}
      autocapitalize="off"
      value={value[key] ?? ""}
      onChange={(text) => set({ [key]: text, ...(key === "damage" && { damage_against: undefined }) })}
    />
  );
  return (
    <div class="stack">
      {!unowned && (
        <Segmented
          label="Aimed at"
          value={aim}
          options={AIMS}
          onChange={(next) => set({ aim: next, delivery: undefined, shots: undefined })}
        />
      )}
      <div class="form-line">
        {dice("damage", "Damage", "6d6 or 21")}
        <SelectField
          label="Damage type"
          value={value.damage_type ?? "untyped"}
          options={words.damage_types}
          onChange={(damage_type) => set({ damage_type })}
        />
        {dice("healing", "Healing")}
        {dice("temporary_hp", "Temporary hp")}
        {aim === "one" && (
          <>
            <SelectField
              label="Delivered by"
              value={value.delivery ?? "direct"}
              options={DELIVERIES}
              onChange={(delivery) => set({ delivery })}
            />
            <NumberField
              label="Rays or missiles"
              placeholder="1"
              value={value.shots}
              onChange={(shots) => set({ shots: shots ?? undefined })}
            />
          </>
        )}
        <SelectField
          label="Save"
          value={value.save ?? null}
          options={words.saves}
          onChange={(save) => set({ save })}
        />
        {value.save && (
          <NumberField
            label="DC"
            placeholder={unowned ? undefined : "the user's own"}
            value={value.dc}
            onChange={(dc) => set({ dc: dc ?? undefined })}
          />
        )}
      </div>
      {value.save && (
        <Segmented
          label="On a save"
          value={value.on_save ?? "half"}
          options={ON_SAVE}
          onChange={(on_save) => set({ on_save })}
        />
      )}
      {!unowned && (
        <Checkbox
          label="Spell resistance applies"
          checked={!!value.resistible}
          onChange={(resistible) => set({ resistible })}
        />
      )}
      <Checkbox
        label="Leaves an effect or a condition"
        checked={!!value.effect}
        onChange={(on) => set({ effect: on ? { name: "" } : undefined, foe_effect: undefined })}
      />
      {value.effect && (
        <EffectForm
          value={value.effect}
          nameHint="same as its cause"
          onChange={(effect) => set({ effect })}
        />
      )}
    </div>
  );
}
