import "./actions.css";
import { useState } from "preact/hooks";
import { IconButton, Loading, Sheet } from "../../ui/index.js";
import RuleSheet from "../rules/sheet.jsx";

/** @typedef {Record<string, any>} Data A view or a model object, as Python sends it. */
/** @typedef {(command: Data) => Promise<unknown>} Run Resolves to something truthy if the command went through. */
/**
 * `card` means that a player is looking, so foes are left out.
 * @typedef {{fight: string, who: string, run: Run, onClose: () => void, card?: boolean}} ActionProps
 */

/**
 * Runs a command and closes the sheet, to uncover any dice that it asks for. A second tap meanwhile does nothing.
 * @param {{run: Run, onClose: () => void}} props
 * @returns {Run}
 */
export function useFinish({ run, onClose }) {
  const [state] = useState({ busy: false });
  return async (command) => {
    if (state.busy) return undefined;
    state.busy = true;
    const done = await run(command).finally(() => {
      state.busy = false;
    });
    if (done) onClose();
    return done;
  };
}

/**
 * A sheet that waits for its view, with its rule one tap away.
 * @param {Omit<Parameters<typeof Sheet>[0], "children"> & {topic?: string, error?: Error, ready: unknown,
 *   children: import("preact").ComponentChildren}} props
 */
export function ActionSheet({ topic, error, ready, actions, children, ...rest }) {
  const [reading, setReading] = useState(false);
  const buttons = (
    <>
      {actions}
      {topic && <IconButton icon="book" label="Read the rule" onClick={() => setReading(true)} />}
    </>
  );
  return (
    <Sheet actions={buttons} {...rest}>
      {ready ? children : <Loading error={error} />}
      {topic && reading && <RuleSheet topic={topic} onClose={() => setReading(false)} />}
    </Sheet>
  );
}

/** @param {{title: string, children: import("preact").ComponentChildren}} props */
export function Group({ title, children }) {
  return (
    <div class="action-group">
      <h3 class="eyebrow">{title}</h3>
      {children}
    </div>
  );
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
