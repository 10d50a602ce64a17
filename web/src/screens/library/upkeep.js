// What can be done to one creature, or to all of the user's own that a search finds.
import { act, counted, download, toast } from "../../ui/index.js";

/** @typedef {Args<"library.delete">} Which an `id`, or a search */

/** @param {number} count */
export const creatures = (count) => counted(count, "creature");

export async function undoDelete() {
  const done = await act("library.undo_delete");
  if (done) toast(`${creatures(done.restored)} restored.`);
}

/** @param {Which} which */
export async function remove(which) {
  const done = await act("library.delete", which);
  if (done) toast(`${creatures(done.deleted)} deleted.`, { action: { label: "Undo", run: undoDelete } });
  return done;
}

/** @param {Which} which */
export async function exportFile(which) {
  const file = await act("library.export", which);
  if (file) download(file.name, file.text, "application/json");
}
