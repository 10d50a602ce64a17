import { IconButton } from "./button.jsx";
import { numeral, signed } from "./format.js";
import { useStore } from "./store.js";
import { setTheme, theme } from "./theme.js";

/**
 * One of a few values, all in view.
 * @template T
 * @param {{label: string, value: T, options: {value: T, label: Children}[],
 *   onChange: (value: T) => void}} props
 */
export function Segmented({ label, value, options, onChange }) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option) => (
        <button
          key={String(option.value)}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

/**
 * @param {{label: string, value: number, onChange: (value: number) => void,
 *   min?: number, max?: number, bonus?: boolean}} props
 */
export function Stepper({ label, value, onChange, min = -Infinity, max = Infinity, bonus }) {
  return (
    <fieldset class="stepper" aria-label={label} data-repeats>
      <IconButton
        icon="minus"
        label={`Decrease ${label}`}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - 1))}
      />
      <output>{bonus ? signed(value) : numeral(value)}</output>
      <IconButton
        icon="plus"
        label={`Increase ${label}`}
        disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + 1))}
      />
    </fieldset>
  );
}

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export function ThemePicker() {
  return <Segmented label="Theme" value={useStore(theme)} options={THEMES} onChange={setTheme} />;
}

/**
 * The list with an item in it or out of it.
 * @template T
 * @param {T[]} items
 * @param {T} item
 * @param {boolean} on
 */
export const switched = (items, item, on) => [
  ...items.filter((other) => other !== item),
  ...(on ? [item] : []),
];
