// Starts Pyodide from the site's own files, and loads pyrules into it.
import { downloadAll, urlOf } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/**
 * @param {{maxTouchPoints: number}} device
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<(request: string) => string>} the bridge's `handle`
 */
export async function startPython({ maxTouchPoints }, onProgress) {
  // Pyodide avoids a WebKit crash on iPads, which it knows by their touch points. Workers are not told those.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const downloads = downloadAll([ENGINE.wasm, ENGINE.stdlib, ...ENGINE.packages], onProgress);
  // A failed download says more than whatever Pyodide makes of it.
  const loading = Promise.race([load(), wasmFailure()]).catch((error) =>
    downloads.then(() => Promise.reject(error)),
  );
  const [pyodide] = await Promise.all([loading, downloads]);
  return pyodide.pyimport("pyrules._bridge").handle;
}

async function load() {
  const [{ loadPyodide }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.js"].map((script) => import(urlOf(ENGINE.home + script))),
  );
  /** @type {Pyodide} */
  const pyodide = await loadPyodide({
    indexURL: urlOf(ENGINE.home),
    packageBaseUrl: urlOf(ENGINE.home),
    stdLibURL: urlOf(ENGINE.stdlib.path),
    lockFileContents: ENGINE.lock,
  });
  const packages = ENGINE.packages.map(({ path }) => urlOf(path));
  await (DEV ? installWheels : addBytecode)(pyodide, packages);
  return pyodide;
}

/**
 * Pyodide only logs a WebAssembly module that will not start, and then waits for ever.
 * @returns {Promise<never>}
 */
function wasmFailure() {
  return new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => {
      const starting = instantiate(...args);
      starting.catch(reject);
      return starting;
    };
  });
}

/**
 * @param {Pyodide} pyodide
 * @param {string[]} urls
 */
async function addBytecode(pyodide, [url]) {
  pyodide.FS.writeFile("/lib/pyrules.zip", await bytesOf(url));
  pyodide.pyimport("sys").path.insert(0, "/lib/pyrules.zip");
}

/**
 * @param {Pyodide} pyodide
 * @param {string[]} urls
 */
async function installWheels(pyodide, [micropip, ...wheels]) {
  pyodide.unpackArchive(await bytesOf(micropip), "wheel");
  const options = { deps: false, index_urls: urlOf("wheels/") };
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(wheels), options);
}

/** @param {string} url */
async function bytesOf(url) {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
