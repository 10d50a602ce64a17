import { act, announce, download } from "../../ui/index.js";

/** Has a screen reader say what came of a call. @param {Py.Said | undefined} result */
function said(result) {
  if (result?.said) announce(result.said);
  return result;
}

/** @param {"undo" | "redo"} verb @param {string} fight */
export const play = (verb, fight) => act(`fight.${verb}`, { fight }).then(said);

/** @param {string} fight @returns {Run} */
export const runner = (fight) => (command) => act("fight.do", { fight, command }).then(said);

/** @param {string} fight */
export async function exportLog(fight) {
  const file = await act("campaign.export_log", { fight });
  if (file) download(file.name, file.text, "text/plain");
}
