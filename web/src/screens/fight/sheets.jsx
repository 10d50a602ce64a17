import { useState } from "preact/hooks";
import { toast } from "../../ui/index.js";

// Each is fetched when it is first opened, so that the fight itself is drawn sooner.
/** @satisfies {Record<string, () => Promise<{default: import("preact").ComponentType<any>}>>} */
const SHEETS = {
  add: () => import("./add.jsx"),
  area: () => import("../actions/area.jsx"),
  cast: () => import("../actions/cast.jsx"),
  creature: () => import("../actions/creature.jsx"),
  health: () => import("../actions/health.jsx"),
  loadout: () => import("../actions/loadout.jsx"),
  log: () => import("./log.jsx"),
  menu: () => import("./menu.jsx"),
  more: () => import("../actions/more.jsx"),
  notes: () => import("./notes.jsx"),
  odds: () => import("../forecast/odds.jsx"),
  options: () => import("./options.jsx"),
  rule: () => import("../rules/sheet.jsx"),
  share: () => import("../share/sheet.jsx"),
  stunt: () => import("../actions/stunt.jsx"),
};

/** @typedef {(name: keyof typeof SHEETS, props?: object) => Promise<void>} Open */

/**
 * One sheet at a time. Each gets `shared`, its own props, `open` and `onClose`.
 * @param {object} shared
 * @returns {[Children, Open]}
 */
export function useSheets(shared) {
  const [shown, setShown] = useState(
    /** @type {{Sheet: import("preact").ComponentType<any>, props?: object} | null} */ (null),
  );

  /** @type {Open} */
  async function open(name, props) {
    try {
      setShown({ Sheet: (await SHEETS[name]()).default, props });
    } catch {
      toast("That could not be opened. Check your connection on a first visit.", { error: true });
    }
  }

  // A sheet that is slow to close must not take its successor with it.
  const close = () => setShown((now) => (now === shown ? null : now));
  return [shown && <shown.Sheet {...shared} {...shown.props} open={open} onClose={close} />, open];
}
