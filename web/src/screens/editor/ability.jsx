import { Checkbox, NumberField, SelectField, TextArea, TextField } from "../../ui/index.js";
import { PowerForm } from "../actions/power-form.jsx";
import { bind, options } from "./fields.jsx";
import { PartSheet, usePart } from "./part.jsx";

/** @param {import("./fields.jsx").PageProps & {index: number, onClose: () => void}} props */
export function AbilitySheet({ sheet, edit, choices, index, onClose }) {
  const { part, set, touched } = usePart(sheet.abilities[index] ?? choices.blanks.ability);
  const { plain } = bind(part, set);
  /** Zero stands for "the usual". @param {KeysOf<Py.Ability, number>} key */
  const unlessZero = (key) => ({
    value: part[key] || null,
    onChange: (/** @type {number | null} */ value) => set({ [key]: value ?? 0 }),
  });
  return (
    <PartSheet
      title={part.name || "Ability or item"}
      put={(ability) => edit("editor.put_ability", { index, part: ability }, ["abilities", "weapons"])}
      {...{ part, touched, onClose }}
    >
      <TextField
        label="Name"
        hint="Named after a spell, it does what that spell does."
        maxLength={100}
        {...plain("name")}
      />
      <div class="editor-fields">
        <SelectField
          label="Kind"
          options={options(/** @type {Py.Ability["kind"][]} */ (choices.ability_kinds))}
          {...plain("kind")}
        />
        <SelectField
          label="Action"
          options={options(/** @type {Py.Ability["action"][]} */ (choices.ability_actions))}
          {...plain("action")}
        />
        <NumberField label="Daily uses or charges" placeholder="at will" {...plain("uses")} />
        <TextField label="Recharge in rounds" placeholder="1d4" autocapitalize="off" {...plain("recharge")} />
        <NumberField label="Caster level" placeholder="its own" {...unlessZero("caster_level")} />
        <NumberField label="Ability DC" placeholder="worked out" {...unlessZero("dc")} />
      </div>
      <TextArea label="Description" rows={3} {...plain("text")} />
      <Checkbox
        label="Set its damage, healing or effect"
        checked={!!part.power}
        onChange={(on) => set({ power: on ? (sheet.abilities[index]?.power ?? choices.blanks.power) : null })}
      />
      {part.power && (
        <PowerForm
          value={part.power}
          onChange={(power) => set({ power: { ...choices.blanks.power, ...power } })}
        />
      )}
    </PartSheet>
  );
}
