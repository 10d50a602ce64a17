// Python's memory, as it is once the engine is imported and before it has seen any campaign.
// Starting from it saves most of a start. It is only ever a shortcut: any trouble means a start without it.

const CACHE = `riposte-snapshot ${new URL("..", import.meta.url)}`;

// The worker's name changes with the Python code. Pyodide sets itself up to suit the browser.
const key = () =>
  `${import.meta.url}?${new URLSearchParams({ browser: navigator.userAgent, touch: `${navigator.maxTouchPoints}` })}`;

/** @returns {Promise<ArrayBuffer | undefined>} */
export async function readSnapshot() {
  try {
    return await (await caches.match(key(), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** @param {() => Uint8Array} take called at once */
export async function keepSnapshot(take) {
  try {
    const snapshot = new Response(/** @type {Uint8Array<ArrayBuffer>} */ (take()));
    await dropSnapshot();
    await (await caches.open(CACHE)).put(key(), snapshot);
  } catch {
    // No cache, or no room in it.
  }
}

/** @returns {Promise<boolean>} whether there was one */
export async function dropSnapshot() {
  try {
    return await caches.delete(CACHE);
  } catch {
    return false;
  }
}
