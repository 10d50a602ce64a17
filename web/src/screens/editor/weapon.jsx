import { DiceField, RangedField } from "../../ui/checked.jsx";
import {
  act,
  Callout,
  Checkbox,
  Group,
  NumberField,
  Segmented,
  SelectField,
  TextField,
  useView,
} from "../../ui/index.js";
import { AttackLine } from "../library/block.jsx";
import { bind, bindRow, Chips, options, Rows, WordsField } from "./fields.jsx";
import { PartSheet, usePart } from "./part.jsx";

/** @type {Py.Option<Py.Weapon["kind"]>[]} */
const KINDS = [
  { value: "manufactured", label: "Held" },
  { value: "natural", label: "Natural" },
  { value: "special", label: "Special mode" },
];
const KIND_HINTS = {
  manufactured: "Takes a combat mode, or two if it needs both hands.",
  natural: "Takes a combat mode and gets iteratives: a claw or slam that a held weapon would replace.",
  special: "Takes no combat mode, and joins a full attack at a penalty: a bite, tail or sting.",
};
const STRENGTHS = [
  { value: null, label: "By the grip" },
  ...["None", "× ½", "× 1", "× 1½", "× 2"].map((label, value) => ({ value, label })),
];

/** @param {{value: Py.ExtraDamage[], blank: Py.ExtraDamage, onChange: (extras: Py.ExtraDamage[]) => void}} props */
function ExtraDice({ value, blank, onChange }) {
  const { view: words } = useView("creature.vocabulary");
  /** @type {{value: string, label: string}[]} */
  const types = words?.damage_types ?? [];
  return (
    <Rows noun="extra dice" value={value} blank={blank} onChange={onChange}>
      {(extra, put) => {
        const { plain } = bindRow(extra, put);
        const listed = types.some((type) => type.value === extra.type);
        return (
          <>
            <DiceField label="Dice" {...plain("dice")} />
            <SelectField
              label="Of"
              options={listed ? types : [...types, ...options([extra.type])]}
              {...plain("type")}
            />
            <TextField
              label="Only against"
              placeholder="undead, or evil"
              autocapitalize="off"
              {...plain("against")}
            />
            <Checkbox
              label="On a critical"
              checked={extra.on_critical}
              onChange={plain("on_critical").onChange}
            />
          </>
        );
      }}
    </Rows>
  );
}

/** @param {import("./fields.jsx").PageProps & {index: number, start: Py.Weapon, onClose: () => void}} props */
export function WeaponSheet({ sheet, edit, choices, fight, index, start, onClose }) {
  const { part, set, touched } = usePart(start);
  const { view, error } = useView("editor.try_weapon", { sheet, index, part, fight });
  const { plain, number } = bind(part, set);
  const held = part.kind === "manufactured";

  /** @param {Py.Size} size */
  async function resize(size) {
    const resized = await act("editor.resize_weapon", { sheet, weapon: part, size });
    if (resized) set(resized);
  }

  return (
    <PartSheet
      title={part.name || "Weapon"}
      put={(weapon) => edit("editor.put_weapon", { index, part: weapon }, ["weapons", "loadouts"])}
      preview={error ? <Callout tone="bad">{error.message}</Callout> : view && <AttackLine row={view} />}
      {...{ part, touched, onClose }}
    >
      <TextField label="Name" maxLength={100} {...plain("name")} />
      <Segmented label="Kind of attack" options={KINDS} {...plain("kind")} />
      <p class="muted small">{KIND_HINTS[part.kind]}</p>
      <div class="across thirds editor-fields long-labels">
        <DiceField label="Dice" placeholder="1d8" {...plain("dice")} />
        <NumberField label="Enhancement" {...number("enhancement")} />
        <RangedField of="Weapon.count" label="How many" {...number("count", choices.blanks.weapon.count)} />
      </div>
      <div class="across halves editor-fields">
        {held && view && (
          <SelectField
            label="Made for size"
            value={view.size}
            options={options(choices.sizes)}
            onChange={resize}
          />
        )}
        {held && <SelectField label="Effort" options={options(choices.efforts)} {...plain("effort")} />}
        <RangedField
          of="Weapon.threat_from"
          label="Threatens from"
          {...number("threat_from", choices.blanks.weapon.threat_from)}
        />
        <RangedField
          of="Weapon.multiplier"
          label="Critical multiplier"
          {...number("multiplier", choices.blanks.weapon.multiplier)}
        />
      </div>
      <Group title="Material and edge" hint="What damage reduction asks for.">
        <Chips label="Material and edge" all={choices.qualities} {...plain("qualities")} />
      </Group>
      <Group title="Extra dice">
        <ExtraDice blank={choices.blanks.extra} {...plain("extras")} />
      </Group>
      <WordsField
        label="On a hit"
        hint="grab, trip, the name of one of its abilities, or a reminder"
        keepCase
        {...plain("riders")}
      />
      <Group title="Traits">
        <Chips label="Traits" all={choices.traits} {...plain("traits")} />
      </Group>
      <Group title="Finer points">
        <div class="across halves editor-fields">
          <NumberField label="Other attack bonus" negative {...number("attack_bonus")} />
          <NumberField label="Other damage bonus" negative {...number("damage_bonus")} />
          <SelectField label="Str to damage" options={STRENGTHS} {...plain("strength_halves")} />
          <NumberField label="Most Str bonus" placeholder="no limit" {...plain("strength_cap")} />
          <DiceField label="Other end’s dice" placeholder="none" {...plain("second_end")} />
          <TextField label="Feats call it" placeholder={part.name} autocapitalize="off" {...plain("base")} />
          <Checkbox label="Ranged" checked={part.ranged} onChange={(ranged) => set({ ranged })} />
          {part.ranged && <NumberField label="Range increment" {...number("range_increment")} />}
        </div>
      </Group>
    </PartSheet>
  );
}
