import { useRef } from "preact/hooks";
import { classes } from "./format.js";
import { Icon } from "./icon.jsx";

/**
 * @typedef {Omit<import("preact").JSX.IntrinsicElements["button"], "class" | "icon" | "label">
 *   & {class?: string, href?: string}} Pressable
 */

/** A link when it has an `href`, otherwise a button. @param {Pressable} props */
export function Pressable(props) {
  const asLink = /** @type {object} */ (props);
  if (props.href) return <a href={props.href} {...asLink} />;
  return <button type="button" {...props} />;
}

/**
 * @param {Pressable & {kind?: "primary" | "quiet" | "danger", icon?: string, wide?: boolean}} props
 */
export function Button({ kind, icon, wide, class: extra, children, ...rest }) {
  return (
    <Pressable class={classes("button", kind, wide && "wide", extra)} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </Pressable>
  );
}

/** @param {Pressable & {icon: string, label: string, kind?: "primary" | "danger"}} props */
export function IconButton({ icon, label, kind, class: extra, ...rest }) {
  return (
    <Pressable class={classes("icon-button", kind, extra)} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Pressable>
  );
}

/**
 * A toggle when it has `on`; without it, a small action.
 * @param {Omit<Pressable, "onChange"> & {on?: boolean, onChange?: (on: boolean) => void, icon?: string}} props
 */
export function Chip({ on, onChange, icon, class: extra, children, ...rest }) {
  const shown = on ? "check" : icon;
  return (
    <Pressable class={classes("chip", extra)} aria-pressed={on} onClick={() => onChange?.(!on)} {...rest}>
      {shown && <Icon name={shown} />}
      <span>{children}</span>
    </Pressable>
  );
}

/** @param {{multiple?: boolean, onFiles: (files: File[]) => void, children: Children}} props */
export function FileButton({ multiple, onFiles, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: chooser }) {
    const files = [...(chooser.files ?? [])];
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    chooser.value = "";
    if (files.length) onFiles(files);
  }
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={choose} />
    </>
  );
}
