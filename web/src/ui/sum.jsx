import { useState } from "preact/hooks";
import { classes, numeral, signed } from "./format.js";
import { Sheet } from "./sheet.jsx";

/** @typedef {{label: string, amount?: number | string | null, suppressed?: boolean, total?: boolean}} Line */

/**
 * A number, itemized. The first line and totals are shown bare, the others with their sign.
 * @param {{lines: Line[]}} props
 */
export function Sum({ lines }) {
  return (
    <dl class="sum">
      {lines.map(({ label, amount, suppressed, total }, index) => (
        <div key={index} class={classes(total && "total", suppressed && "suppressed")}>
          <dt>
            <bdi>{label}</bdi>
            {suppressed && <span class="sr-only"> (not counted)</span>}
          </dt>
          <dd>{typeof amount === "number" ? (total || index === 0 ? numeral : signed)(amount) : amount}</dd>
        </div>
      ))}
    </dl>
  );
}

/**
 * A number that opens its sum. With `tile`, the label is shown under it.
 * @param {{label: string, lines: Line[], tile?: boolean, children: Children}} props
 */
export function Explained({ label, lines, tile, children }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={classes("explained", tile && "tile")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class={tile ? "tile-label" : "sr-only"}>{label}</span> <b>{children}</b>
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <Sum lines={lines} />
        </Sheet>
      )}
    </>
  );
}
