// The only file that touches the browser's history: one entry for each screen and each open sheet.
// Going back is asynchronous and pushing is not, so callers only state what they want, and `settle`
// brings the history into line one step at a time. That lets one tap close a sheet and then open
// another, or navigate.
import { createStore } from "./store.js";

/** @typedef {{close: () => void, element?: HTMLElement}} Layer */
/** @typedef {{screens: number, sheets: number}} Depth */

const address = () => location.hash || "#/";

/** The hash of the screen being shown. */
export const route = createStore(address());

/** The open sheets, topmost last. */
export const layers = createStore(/** @type {Layer[]} */ ([]));

/** @returns {Depth} */
const depth = () => ({ screens: 0, sheets: 0, ...history.state });

let travelling = false;
/** @type {(() => void) | null} A change of screen, waiting for the sheets' entries to be unwound. */
let departure = null;

/** @param {number} steps */
function travelBack(steps) {
  travelling = true;
  history.go(-steps);
}

function settle() {
  if (travelling) return;
  const { screens, sheets } = depth();
  const wanted = departure ? 0 : layers.value.length;
  if (sheets > wanted) {
    travelBack(sheets - wanted);
  } else if (departure) {
    const depart = departure;
    departure = null;
    depart();
    settleSoon();
  } else {
    for (let open = sheets + 1; open <= wanted; open++) {
      history.pushState({ screens, sheets: open }, "");
    }
  }
}

/** Waits for the pending render, so that a sheet replaced by another keeps its entry. */
function settleSoon() {
  setTimeout(settle);
}

/**
 * @param {string} to
 * @param {boolean} replace
 */
function show(to, replace) {
  const { screens } = depth();
  if (replace || to === address()) history.replaceState({ screens }, "", to);
  else history.pushState({ screens: screens + 1 }, "", to);
  route.set(address());
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {number} keep */
function closeLayers(keep) {
  for (const layer of layers.value.slice(keep).reverse()) layer.close();
}

/** @param {() => void} depart */
function leave(depart) {
  departure = depart;
  settle();
}

/**
 * Shows another screen. The sheets of this one go with it.
 * @param {string} to a hash such as "#/library"
 * @param {{replace?: boolean}} [options]
 */
export function navigate(to, { replace = false } = {}) {
  leave(() => show(to, replace));
}

/** Returns to the previous screen, or to `fallback` when the app was opened on this one. */
export function goBack(fallback = "#/") {
  leave(() => (depth().screens > 0 ? travelBack(1) : show(fallback, true)));
}

/**
 * Lets Back and Escape close a sheet, until the returned function is called.
 * @param {Layer} layer
 */
export function addLayer(layer) {
  layers.set([...layers.value, layer]);
  settleSoon();
  return () => {
    layers.set(layers.value.filter((other) => other !== layer));
    settleSoon();
  };
}

addEventListener("popstate", () => {
  if (address() !== route.value) route.set(address());
  else if (!travelling) closeLayers(depth().sheets);
  travelling = false;
  settleSoon();
});

// Left to the browser, one Escape closes every dialog that was opened without a tap of its own.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.isComposing || !layers.value.length) return;
  event.preventDefault();
  layers.value.at(-1)?.close();
});

addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest?.('a[href^="#/"]:not([target])');
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") ?? "#/");
});

/** Takes up the address that the page starts on. */
export function startRouting() {
  route.set(address());
  // A reload keeps the entries of the sheets that were open, but not the sheets.
  settleSoon();
}
