import { useRef, useState } from "preact/hooks";
import { readLocal, writeLocal } from "../../platform/local.js";
import { act } from "../../ui/index.js";

const KEY = "drafts";
const MOST_KEPT = 5;

/** @returns {{from: string, sheet: Data}[]} */
function kept() {
  const drafts = readLocal(KEY);
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft?.sheet?.name === "string") : [];
}

/**
 * The sheet being edited. It is kept on the device until it is saved or discarded, so editing the same
 * sheet after a reload carries on where it stopped.
 * @param {Data} original
 */
export function useDraft(original) {
  const [from] = useState(() => JSON.stringify(original));
  const [restored, setRestored] = useState(() => kept().find((draft) => draft.from === from)?.sheet);
  const [sheet, setSheet] = useState(restored ?? original);
  const latest = useRef(sheet);
  const pending = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const others = () => kept().filter((draft) => draft.from !== from);
  const forget = () => writeLocal(KEY, others());

  /** @param {Data} changes */
  function set(changes) {
    // Python leaves out a field that is at its default, and so must the draft.
    const fields = Object.entries({ ...latest.current, ...changes });
    latest.current = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    setSheet(latest.current);
    writeLocal(KEY, [{ from, sheet: latest.current }, ...others()].slice(0, MOST_KEPT));
  }

  /**
   * Has Python make a change, and takes the `fields` that it may touch. What is typed meanwhile stays.
   * @param {string} verb @param {Data} args @param {string[]} fields
   */
  function edit(verb, args, fields) {
    const done = pending.current.then(async () => {
      const changed = await act(`editor.${verb}`, { sheet: latest.current, ...args });
      if (changed) set(Object.fromEntries(fields.map((field) => [field, changed[field]])));
      return !!changed;
    });
    pending.current = done;
    return done;
  }

  function startOver() {
    latest.current = original;
    setSheet(original);
    setRestored(undefined);
    forget();
  }

  const settled = () => pending.current.then(() => latest.current);
  return {
    sheet,
    restored: !!restored,
    changed: JSON.stringify(sheet) !== from,
    set,
    edit,
    settled,
    forget,
    startOver,
  };
}
