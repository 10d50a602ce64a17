// The page's side of the service worker.
import { setStatus, status, watchStatus } from "./status.js";

// Missing on a page served without HTTPS, which then works online only.
const { serviceWorker } = navigator;

/** Has the release cached for use offline, and watches for a newer one. */
export function keepOffline() {
  if (!serviceWorker) return;
  serviceWorker.onmessage = ({ data }) => {
    if (data === "update ready") DEV ? acceptUpdate() : setStatus({ update: true });
    // A tab with unsaved work keeps running the release that it has loaded.
    if (data === "updated" && !status.unsaved) location.reload();
  };
  const askForUpdate = () => serviceWorker.controller?.postMessage("any update?");
  serviceWorker.oncontrollerchange = askForUpdate;
  askForUpdate();

  // The engine goes first: caching must not compete with it for the network.
  let registered = false;
  watchStatus(({ engine }) => {
    if (engine === "loading" || registered) return;
    registered = true;
    register();
  });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => registered && !document.hidden && register());
}

export function acceptUpdate() {
  serviceWorker.controller?.postMessage("update");
}

async function register() {
  try {
    await (await serviceWorker.register("sw.js")).update();
  } catch {
    // Offline, or forbidden. The next visit tries again.
  }
}
