import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.jsx";
import { layers } from "./history.js";
import { Icon } from "./icon.jsx";
import { createStore, useStore } from "./store.js";

/** @typedef {{action?: {label: string, run: () => unknown}, error?: boolean}} ToastOptions */

/** The sheet that a component is drawn in, if any. */
export const LayerContext = createContext(
  /** @type {import("./history.js").Layer | undefined} */ (undefined),
);

const shown = createStore(/** @type {(ToastOptions & {message: string}) | null} */ (null));
const spoken = createStore("");

/** @type {string[]} */
let unspoken = [];

/** Has a screen reader say `message`. @param {string} message */
export function announce(message) {
  if (unspoken.push(message) > 1) return;
  // Emptying the region first makes a repeated message count as a change.
  spoken.set("");
  setTimeout(() => {
    spoken.set(unspoken.join(" "));
    unspoken = [];
  }, 150);
}

/**
 * Shows and announces a passing message, in place of the last one.
 * @param {string} message
 * @param {ToastOptions} [options]
 */
export function toast(message, options = {}) {
  const next = { message, ...options };
  shown.set(next);
  setTimeout(() => shown.value === next && shown.set(null), options.action || options.error ? 8000 : 3500);
}

/**
 * A toast stands above a sheet or, if that leaves no room, over the end of its body.
 * @param {HTMLElement} messages
 * @param {HTMLElement} sheet
 */
function keepOffTitle(messages, sheet) {
  const room = new ResizeObserver(() => {
    messages.classList.remove("within");
    messages.classList.toggle("within", messages.offsetTop + messages.offsetHeight > sheet.offsetTop);
  });
  room.observe(sheet);
  return () => room.disconnect();
}

/** Everything under a modal dialog is inert, so each screen and sheet has its own, and the top one speaks. */
export function Messages() {
  const layer = useContext(LayerContext);
  const onTop = useStore(layers).at(-1) === layer;
  const current = useStore(shown);
  const words = useStore(spoken);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const dismiss = () => shown.set(null);

  useLayoutEffect(() => {
    if (onTop && current && box.current && layer?.element) return keepOffTitle(box.current, layer.element);
  }, [onTop, current]);

  return (
    <div class="messages" aria-live="polite" ref={box}>
      <p class="sr-only">{onTop && words}</p>
      {onTop && current && (
        <div class="toast">
          {current.error && <Icon name="warning" />}
          <bdi>{current.message}</bdi>
          {current.action && (
            <Button
              kind="quiet"
              onClick={() => {
                dismiss();
                current.action?.run();
              }}
            >
              {current.action.label}
            </Button>
          )}
          {(current.action || current.error) && <IconButton icon="close" label="Dismiss" onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
