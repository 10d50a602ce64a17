// The worker: runs one call at a time, and stores what it changed before answering.
import { startPython } from "./python.js";
import { Storage } from "./storage.js";

const storage = new Storage((unsaved) => postMessage({ unsaved }));
/** Books that Python must read again, because another tab has changed them. @type {Set<string>} */
const outdated = new Set();
/** Python's bridge, once it has started. @type {(request: string) => string} */
let handle;
let started = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

self.onmessage = ({ data }) => {
  queue = queue.then(async () => {
    if (data.start) await start(data.start);
    else if (data.forget) forget(data.forget);
    else if (started) await respond(data.call, data.args);
  });
};

/** @param {{maxTouchPoints: number}} device */
async function start(device) {
  try {
    [handle] = await Promise.all([
      startPython(device, (progress) => postMessage({ progress })),
      storage.open(),
    ]);
  } catch (error) {
    postMessage({ failed: error instanceof Error ? error.message : String(error) });
    return;
  }
  const lock = `riposte-worker-${Math.random()}`;
  if (navigator.locks) {
    await new Promise((held) => navigator.locks.request(lock, () => new Promise(() => held(lock))));
  }
  started = true;
  postMessage({ ready: lock });
}

/** @param {string[]} books */
function forget(books) {
  for (const book of books) if (!storage.hasUnsaved(book)) outdated.add(book);
}

/**
 * @param {string} call
 * @param {object} args
 */
async function respond(call, args) {
  try {
    postMessage(await run(call, args));
  } catch (error) {
    const report = error instanceof Error ? `${error.message}\n${error.stack}` : String(error);
    postMessage({ error: { kind: "bug", message: "Riposte hit a fault. Nothing was changed.", report } });
    // After a fatal error Python cannot be called again. The page will start a new worker.
    if (/** @type {any} */ (error)?.pyodide_fatal_error) close();
  }
}

/**
 * @param {string} call
 * @param {object} args
 */
async function run(call, args) {
  let response = JSON.parse(handle(JSON.stringify({ call, args, forget: [...outdated] })));
  outdated.clear();
  while (response.need) {
    const load = { [response.need]: await storage.load(response.need) };
    response = JSON.parse(handle(JSON.stringify({ call, args, load })));
  }
  if (response.error) return response;

  const wrote = Object.keys(response.changes);
  if (wrote.length && (await storage.save(response.changes)) === "stale") {
    forget([...storage.loaded()]);
    const message =
      "This campaign was changed in another tab. This tab has caught up: please try that again.";
    return { error: { kind: "stale", message } };
  }
  return { result: response.result, wrote };
}
