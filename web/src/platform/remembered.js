// What the GM last saw, so that it can be drawn again before Python is up. Never the authority.
import { readLocal, writeLocal } from "./local.js";

const KEPT = 3;
const RESUMED = /^#\/(fight|card|table)\//;

// Another release's views may have another shape.
const stored = readLocal("views");
/** The latest comes last. @type {Map<string, unknown>} */
const views = new Map(stored?.release === WORKER_PATH ? stored.views : []);
let timer = 0;

/**
 * @param {string} key
 * @param {unknown} view undefined forgets it
 */
export function remember(key, view) {
  views.delete(key);
  if (view !== undefined) views.set(key, view);
  for (const old of [...views.keys()].slice(0, -KEPT)) views.delete(old);
  // Written once the view is painted, so that the tap does not wait for it.
  timer ||= setTimeout(write, 60);
}

/**
 * @param {string} key
 * @returns {any} undefined if there is none
 */
export function remembered(key) {
  return views.get(key);
}

/**
 * Opens the fight that was on the screen last time, unless the address asks for something else.
 * @returns {boolean} whether the page now starts on a fight that can be drawn from memory
 */
export function returnToLastFight() {
  const route = readLocal("route");
  if (!location.hash && RESUMED.test(route)) history.replaceState(history.state, "", route);
  addEventListener("hashchange", writeRoute);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
  return location.hash.startsWith("#/fight/") && views.has(location.hash.slice(2));
}

function leave() {
  if (timer) write();
  else writeRoute();
}

function write() {
  clearTimeout(timer);
  timer = 0;
  writeLocal("views", { release: WORKER_PATH, views: [...views] });
  writeRoute();
}

function writeRoute() {
  writeLocal("route", RESUMED.test(location.hash) ? location.hash : "");
}
