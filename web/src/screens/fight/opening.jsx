import { useState } from "preact/hooks";
import { toast } from "../../ui/index.js";

/** @typedef {import("preact").ComponentType<any>} AnySheet */

/**
 * One sheet at a time, fetched when it is first opened. Each gets `shared`, its own props, `open` and `onClose`.
 * @template {string} Name
 * @param {Record<Name, () => Promise<{default: AnySheet}>>} sheets
 * @param {object} [shared]
 * @returns {[Children, (name: Name, props?: object) => Promise<void>]}
 */
export function useOpening(sheets, shared) {
  const [shown, setShown] = useState(/** @type {{Sheet: AnySheet, props?: object} | null} */ (null));

  /** @param {Name} name @param {object} [props] */
  async function open(name, props) {
    try {
      setShown({ Sheet: (await sheets[name]()).default, props });
    } catch {
      toast("That could not be opened. Check your connection on a first visit.", { error: true });
    }
  }

  // A sheet that is slow to close must not take its successor with it.
  const close = () => setShown((now) => (now === shown ? null : now));
  return [shown && <shown.Sheet {...shared} {...shown.props} open={open} onClose={close} />, open];
}
