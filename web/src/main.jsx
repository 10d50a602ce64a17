import { render } from "preact";
import { App } from "./app.jsx";
import { call, start } from "./platform/engine.js";
import { keepOffline } from "./platform/offline.js";
import { returnToLastFight } from "./platform/remembered.js";

start();
keepOffline();
returnToLastFight();
render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));

// For the browser's console, the tests and the benchmarks.
Object.assign(globalThis, { riposte: { call } });
