import { useId, useRef, useState } from "preact/hooks";
import { classes } from "./format.js";
import { Icon } from "./icon.jsx";

/** @typedef {{label: Children, hint?: Children, error?: Children, hideLabel?: boolean, class?: string}} Labelled */
/** @typedef {Labelled & {[attribute: string]: unknown}} FieldProps Other props go to the control. */

/**
 * A label, a control and the line under it.
 * @param {FieldProps & {control: (attributes: {id: string}) => Children}} props
 */
function Field({ label, hint, error, hideLabel, class: extra, control, ...rest }) {
  const id = useId();
  const note = error || hint;
  const described = { "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": !!error };
  return (
    <div class={classes("field", extra)}>
      <label for={id} class={classes(hideLabel && "sr-only")}>
        {label}
      </label>
      {control({ id, ...described, ...rest })}
      {note && (
        <small id={`${id}-note`} class={error ? "bad" : "muted"}>
          {note}
        </small>
      )}
    </div>
  );
}

/** @typedef {FieldProps & {value: string, onChange: (text: string) => void}} TextProps */

/** @param {TextProps} props */
export function TextField({ value, onChange, ...rest }) {
  return (
    <Field
      {...rest}
      control={(attributes) => (
        <input
          dir="auto"
          autocomplete="off"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...attributes}
        />
      )}
    />
  );
}

/** @param {TextProps} props */
export function TextArea({ value, onChange, ...rest }) {
  return (
    <Field
      {...rest}
      control={(attributes) => (
        <textarea
          dir="auto"
          rows={4}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...attributes}
        />
      )}
    />
  );
}

/** @param {TextProps & {label: string}} props */
export function SearchField({ value, onChange, ...rest }) {
  return (
    <Field
      hideLabel
      placeholder={rest.label}
      {...rest}
      control={(attributes) => (
        <div class="search-box">
          <Icon name="search" />
          <input
            type="search"
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
            {...attributes}
          />
        </div>
      )}
    />
  );
}

/** @param {string} text */
const tidy = (text) =>
  text
    .normalize("NFKC")
    .replace(/[−‐-―]/g, "-")
    .replace(/\s/g, "");

/** @param {string} text */
const wholeNumber = (text) => (/^[+-]?\d{1,9}$/.test(tidy(text)) ? Number(tidy(text)) || 0 : null);

/**
 * A whole number, or null while the field is empty or unreadable. `negative` adds a ± key, which the
 * number pad of an iPhone lacks.
 * @param {FieldProps & {value: number | null | undefined, onChange: (value: number | null) => void, negative?: boolean}} props
 */
export function NumberField({ value, onChange, negative, ...rest }) {
  // What is being typed stays on show, even when the owner turns "-" or "" into 0.
  const [draft, setDraft] = useState(/** @type {{text: string, sent: number | null} | null} */ (null));
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const typing = draft && (draft.sent === null || draft.sent === value);
  const text = typing ? draft.text : String(value ?? "");
  const unreadable = wholeNumber(text) === null && !/^[+-]?$/.test(tidy(text));

  /** @param {string} typed */
  function type(typed) {
    setDraft({ text: typed, sent: wholeNumber(typed) });
    onChange(wholeNumber(typed));
  }

  function flipSign() {
    const plain = tidy(text);
    type(plain.startsWith("-") ? plain.slice(1) : `-${plain.replace(/^[+0]+/, "")}`);
    if (!wholeNumber(text)) input.current?.focus();
  }

  return (
    <Field
      {...rest}
      error={unreadable ? "Enter a whole number." : rest.error}
      control={(attributes) => (
        <div class="number-box">
          <input
            ref={input}
            inputMode="numeric"
            autocomplete="off"
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
            onFocus={(event) => wholeNumber(text) !== null && event.currentTarget.select()}
            onBlur={() => unreadable || setDraft(null)}
            {...attributes}
          />
          {negative && (
            <button
              type="button"
              aria-label="Change sign"
              onMouseDown={(event) => event.preventDefault()}
              onClick={flipSign}
            >
              ±
            </button>
          )}
        </div>
      )}
    />
  );
}

/**
 * @template T
 * @param {FieldProps & {value: T, options: {value: T, label: string}[], onChange: (value: T) => void}} props
 */
export function SelectField({ value, options, onChange, ...rest }) {
  return (
    <Field
      {...rest}
      control={(attributes) => (
        <div class="select-box">
          <select
            value={String(value)}
            onChange={(event) => {
              const chosen = options[event.currentTarget.selectedIndex];
              if (chosen) onChange(chosen.value);
            }}
            {...attributes}
          >
            {options.map((option) => (
              <option key={String(option.value)} value={String(option.value)}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon name="down" />
        </div>
      )}
    />
  );
}

/**
 * @param {{label: Children, hint?: Children, checked: boolean, onChange: (checked: boolean) => void}} props
 */
export function Checkbox({ label, hint, checked, onChange }) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class="checkbox-mark">
        <Icon name="check" />
      </span>
      <span>
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  );
}
