import { useState } from "preact/hooks";
import { Chip, IconButton, SelectField, switched, TextField } from "../../ui/index.js";

/**
 * What every page of the editor gets. `view` may lag an edit behind.
 * @typedef {{sheet: Py.Sheet, set: (changes: Partial<Py.Sheet>) => void, view?: Py.EditorPage, choices: Py.EditorChoices,
 *   edit: import("./draft.js").Edit, fight?: string}} PageProps
 */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Options for a select, with the present value among them whatever it is.
 * @template {string} T
 * @param {T[]} values
 * @param {T} [present]
 */
export const options = (values, present) =>
  [...new Set([...values, ...(present === undefined ? [] : [present])])].map((value) => ({
    value,
    label: capital(value) || "None",
  }));

/**
 * A select that acts at once, and so always shows its prompt.
 * @param {{label: string, items: {value: string, label: string}[], onPick: (value: string) => void}} props
 */
export function Menu({ label, items, onPick }) {
  return (
    <SelectField
      label={label}
      hideLabel
      value=""
      options={[{ value: "", label }, ...items]}
      onChange={(value) => value && onPick(value)}
    />
  );
}

/**
 * Ties controls to the fields of `data`.
 * @template T
 * @param {T} data
 * @param {(changes: Partial<T>) => void} set
 */
export function bind(data, set) {
  /** @param {keyof T} key @param {unknown} value */
  const put = (key, value) => set(/** @type {Partial<T>} */ ({ [key]: value }));
  return {
    /** @template {keyof T} K @param {K} key */
    plain: (key) => ({ value: data[key], onChange: (/** @type {T[K]} */ value) => put(key, value) }),
    /** An emptied field stands for `empty`. @param {KeysOf<T, number>} key */
    number: (key, empty = 0) => ({
      value: /** @type {number} */ (data[key]),
      onChange: (/** @type {number | null} */ value) => put(key, value ?? empty),
    }),
  };
}

/**
 * The same for one of the `Rows`, which is put back whole.
 * @template T
 * @param {T} item
 * @param {(item: T) => void} put
 */
export const bindRow = (item, put) => bind(item, (changes) => put({ ...item, ...changes }));

/**
 * A list of words, typed with commas. Nothing is rewritten until the user types in it.
 * @param {{label: string, hint?: string, placeholder?: string, keepCase?: boolean, value: string[],
 *   onChange: (words: string[]) => void}} props
 */
export function WordsField({ value, onChange, keepCase, ...rest }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  return (
    <TextField
      {...rest}
      autocapitalize="off"
      value={typed ?? value.join(", ")}
      onBlur={() => setTyped(null)}
      onChange={(text) => {
        setTyped(text);
        const words = (keepCase ? text : text.toLowerCase()).split(/[,;](?![^()]*\))/);
        onChange(words.map((word) => word.trim()).filter(Boolean));
      }}
    />
  );
}

/**
 * Switches words on and off. Any that the sheet has and the list lacks are shown too.
 * @template {string} T
 * @param {{label: string, all: T[], value: T[], onChange: (words: T[]) => void}} props
 */
export function Chips({ label, all, value, onChange }) {
  const [offered] = useState(value);
  return (
    <fieldset class="cluster" aria-label={label}>
      {[...new Set([...all, ...offered, ...value])].map((word) => (
        <Chip key={word} on={value.includes(word)} onChange={(on) => onChange(switched(value, word, on))}>
          {word.replace(/\bdr\b/, "DR")}
        </Chip>
      ))}
    </fieldset>
  );
}

/**
 * Rows of fields that can be added and removed.
 * @template T
 * @param {{noun: string, value: T[], blank: T, onChange: (items: T[]) => void,
 *   children: (item: T, put: (item: T) => void) => Children}} props
 */
export function Rows({ noun, value, blank, onChange, children }) {
  return (
    <>
      {value.map((item, index) => (
        <fieldset key={`${index} of ${value.length}`} class="editor-row" aria-label={`${noun} ${index + 1}`}>
          <div class="across halves editor-fields">
            {children(item, (next) => onChange(value.with(index, next)))}
          </div>
          <IconButton
            icon="trash"
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <Chip icon="plus" class="start" onClick={() => onChange([...value, blank])}>
        Add {noun}
      </Chip>
    </>
  );
}
