import { readLocal, writeLocal } from "../platform/local.js";
import { createStore } from "./store.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** "system", "light" or "dark". */
export const theme = createStore("system");

/** @param {string} choice */
function apply(choice) {
  const root = document.documentElement;
  root.dataset.theme = choice === "dark" || (choice !== "light" && systemDark.matches) ? "dark" : "light";
  // The phone's status bar takes the page's colour.
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll('meta[name="theme-color"]'))
    meta.setAttribute("content", paper);
  theme.set(choice);
}

/** @param {string} choice */
export function setTheme(choice) {
  apply(choice);
  writeLocal("theme", choice);
}

systemDark.addEventListener("change", () => apply(theme.value));
apply(readLocal("theme") ?? "system");
