import { useRef, useState } from "preact/hooks";
import { readLocal, writeLocal } from "../../platform/local.js";
import { act } from "../../ui/index.js";

/**
 * @typedef {{[N in keyof Py.Calls]: Args<N> extends {sheet: unknown} ? Result<N> extends Py.Sheet ? N : never : never}[keyof Py.Calls]} EditCall
 * @typedef {<N extends EditCall>(call: N, args: Omit<Args<N>, "sheet">, fields: (keyof Py.Sheet)[]) => Promise<boolean>} Edit
 */

const KEY = "drafts";
const MOST_KEPT = 5;

/** @returns {{from: string, sheet: Py.Sheet}[]} */
function kept() {
  const drafts = readLocal(KEY);
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft?.sheet?.name === "string") : [];
}

/**
 * The sheet being edited. It is kept on the device until it is saved or discarded, so editing the same
 * sheet after a reload carries on where it stopped.
 * @param {Py.Sheet} original
 */
export function useDraft(original) {
  const [from] = useState(() => JSON.stringify(original));
  const [restored, setRestored] = useState(() => kept().find((draft) => draft.from === from)?.sheet);
  const [sheet, setSheet] = useState(restored ?? original);
  const latest = useRef(sheet);
  const pending = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const others = () => kept().filter((draft) => draft.from !== from);
  const forget = () => writeLocal(KEY, others());

  /** @param {Partial<Py.Sheet>} changes */
  function set(changes) {
    latest.current = { ...latest.current, ...changes };
    setSheet(latest.current);
    writeLocal(KEY, [{ from, sheet: latest.current }, ...others()].slice(0, MOST_KEPT));
  }

  /**
   * Has Python make a change, and takes the `fields` that it may touch. What is typed meanwhile stays.
   * @type {Edit}
   */
  const edit = (call, args, fields) => {
    const done = pending.current.then(async () => {
      const changed = await act(
        /** @type {EditCall} */ (call),
        /** @type {Args<EditCall>} */ ({ sheet: latest.current, ...args }),
      );
      if (changed) set(Object.fromEntries(fields.map((field) => [field, changed[field]])));
      return !!changed;
    });
    pending.current = done;
    return done;
  };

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
