// Browsers may clear a site's data, Safari after a week unvisited. So: ask them not to, and keep backups.
import { call, onChange } from "./engine.js";
import { download } from "./files.js";
import { readLocal, writeLocal } from "./local.js";

const CHANGES_WORTH_A_BACKUP = 50;
const QUIET_MS = 3 * 24 * 60 * 60 * 1000;

/** @returns {{changes: number, quietUntil: number}} */
const reminder = () => ({ changes: 0, quietUntil: 0, ...readLocal("backup") });

let askedToPersist = false;
onChange((change) => {
  if (!change.call) return;
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  const { changes, quietUntil } = reminder();
  if (changes < CHANGES_WORTH_A_BACKUP) writeLocal("backup", { changes: changes + 1, quietUntil });
});

export function backupIsDue() {
  const { changes, quietUntil } = reminder();
  return changes >= CHANGES_WORTH_A_BACKUP && Date.now() >= quietUntil;
}

export function postponeBackup() {
  writeLocal("backup", { ...reminder(), quietUntil: Date.now() + QUIET_MS });
}

/** Downloads everything as one file. It reads the engine's memory, so it works when storage does not. */
export async function exportBackup() {
  const { text } = await call("backup.export");
  download(`riposte-backup-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
  writeLocal("backup", { changes: 0, quietUntil: Date.now() + QUIET_MS });
}
