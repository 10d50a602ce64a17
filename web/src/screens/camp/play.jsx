import { act, announce, IconButton, toast } from "../../ui/index.js";

/** @typedef {import("../actions/frame.jsx").Data} Data */

/**
 * Runs commands on a screen that has no log of its own, and says what came of each.
 * @param {string} fight
 * @returns {import("../actions/frame.jsx").Run}
 */
export const runner = (fight) => async (command) => {
  const done = await act("camp.do", { fight, command });
  if (done?.said) toast(done.said);
  return done;
};

/** @param {{fight: string, view?: Data}} props */
export function UndoButtons({ fight, view }) {
  /** @param {string} verb @param {string} said */
  const travel = async (verb, said) => (await act(`fight.${verb}`, { fight })) && announce(said);
  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        disabled={!view?.can_undo}
        onClick={() => travel("undo", "Undone.")}
      />
      {view?.can_redo && <IconButton icon="redo" label="Redo" onClick={() => travel("redo", "Redone.")} />}
    </>
  );
}
