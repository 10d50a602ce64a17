import {
  Callout,
  Group,
  IconButton,
  NumberField,
  Segmented,
  SelectField,
  TextField,
} from "../../ui/index.js";
import { bind, capital, options, WordsField } from "./fields.jsx";

/** @type {Py.Option<Py.Sheet["role"]>[]} */
const ROLES = [
  { value: "character", label: "Character" },
  { value: "monster", label: "Monster or NPC" },
];
const SAVES = /** @type {const} */ ([
  ["fort", "Fortitude"],
  ["ref", "Reflex"],
  ["will", "Will"],
]);

/** What an import had to assume. @param {Pick<import("./fields.jsx").PageProps, "sheet" | "set">} props */
function Guesses({ sheet, set }) {
  const guesses = sheet.guesses;
  if (!guesses.length) return null;
  return (
    <Callout tone="warn">
      <b>Guesses to check</b>
      {guesses.map((guess, index) => (
        <p key={index} class="spread">
          {guess}
          <IconButton
            icon="check"
            label={`Checked: ${guess}`}
            onClick={() => set({ guesses: guesses.toSpliced(index, 1) })}
          />
        </p>
      ))}
    </Callout>
  );
}

/** @param {import("./fields.jsx").PageProps} props */
export function Basics({ sheet, set, edit, view, choices }) {
  const { plain, number } = bind(sheet, set);
  /** @param {string} label */
  const total = (label) => view?.block.numbers.find((each) => each.label === label)?.text;
  return (
    <>
      <Guesses sheet={sheet} set={set} />
      <TextField label="Name" maxLength={200} {...plain("name")} />
      <Segmented label="Role" options={ROLES} {...plain("role")} />
      <div class="editor-fields thirds">
        <NumberField label="Hit points" {...number("hp")} />
        <NumberField label="Level or HD" {...number("level")} />
        <NumberField label="BAB" {...number("bab")} />
      </div>
      <Group
        title="Ability scores"
        hint="Leave one empty if it has none. Hit points and skills stay as typed."
      >
        <div class="editor-fields thirds">
          {choices.scores.map((score) => (
            <NumberField
              key={score}
              label={capital(score)}
              placeholder="none"
              hint={view?.modifiers[score] ?? "—"}
              value={sheet.scores[score]}
              onChange={(value) => set({ scores: { ...sheet.scores, [score]: value ?? undefined } })}
            />
          ))}
        </div>
      </Group>
      <Group title="Base saves">
        <div class="editor-fields thirds">
          {SAVES.map(([save, label]) => (
            <NumberField
              key={save}
              label={label}
              negative
              hint={`Total ${total(label) ?? ""}`}
              {...number(save)}
            />
          ))}
        </div>
      </Group>
      <Group title="Kind">
        <div class="editor-fields">
          <SelectField
            label="Size"
            options={options(choices.sizes)}
            value={sheet.size}
            onChange={(size) => edit("editor.resize", { size }, ["size", "weapons"])}
          />
          <SelectField label="Type" options={options(choices.types, sheet.type)} {...plain("type")} />
          <WordsField label="Subtypes" placeholder="dwarf, evil" {...plain("subtypes")} />
          <TextField label="Alignment" placeholder="NG" autocapitalize="characters" {...plain("alignment")} />
          <TextField label="CR" placeholder="1/2" {...plain("cr")} />
          <NumberField label="Speed before armor" {...number("speed")} />
          <NumberField label="Combat Mastery" placeholder="as BAB" {...plain("combat_mastery")} />
        </div>
      </Group>
    </>
  );
}
