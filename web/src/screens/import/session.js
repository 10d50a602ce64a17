// One import, from the paste or files to the sheets added. Python holds the creatures meanwhile.

import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../platform/engine.js";
import { toBase64 } from "../../platform/files.js";

/** @typedef {{label: string, done: number, total: number}} Progress */
/** @typedef {(sheets: Py.Sheet[]) => Promise<unknown>} OnAdd */

const ADDED_AT_ONCE = 50;

export function useImport() {
  const [creatures, setCreatures] = useState(/** @type {Py.ImportRow[]} */ ([]));
  const [problems, setProblems] = useState(/** @type {string[]} */ ([]));
  const [progress, setProgress] = useState(/** @type {Progress | null} */ (null));
  const state = useRef({ job: "", run: 0 }).current;

  function cancel() {
    state.run += 1;
    setProgress(null);
  }

  function reset() {
    cancel();
    setCreatures([]);
    setProblems([]);
    if (state.job) call("importer.end", { job: state.job }).catch(() => {});
  }
  useEffect(() => reset, []);

  /** Runs work that stops as soon as `wanted()` is false. @param {(wanted: () => boolean) => Promise<void>} work */
  async function cancellable(work) {
    const run = ++state.run;
    const wanted = () => run === state.run;
    try {
      await work(wanted);
    } catch (error) {
      if (wanted()) setProblems((others) => [/** @type {Error} */ (error).message, ...others]);
    }
    if (wanted()) setProgress(null);
  }

  /** @param {string | File[]} source */
  function read(source) {
    reset();
    state.job = String(Math.random());
    const files = typeof source === "string" ? [] : source;
    return cancellable(async (wanted) => {
      setProgress({ label: "Looking for stat blocks", done: 0, total: 0 });
      await call("importer.begin", {
        job: state.job,
        files: files.map(({ name, size }) => ({ name, size })),
      });
      const rows = [];
      const unread = [];
      let total = 0;
      for (const each of typeof source === "string" ? [source] : files) {
        const content =
          typeof each === "string" ? { text: each } : { name: each.name, data: await toBase64(each) };
        if (!wanted()) return;
        const taken = await call("importer.take", { job: state.job, ...content });
        unread.push(...taken.problems);
        total = taken.total;
      }
      for (let done = 0; done < total && wanted(); ) {
        setProgress({ label: "Converting", done, total });
        const batch = await call("importer.read", { job: state.job, start: done });
        rows.push(...batch.rows);
        unread.push(...batch.problems);
        done = batch.done;
      }
      if (!wanted()) return;
      setCreatures(rows);
      setProblems(unread);
    });
  }

  /** @param {number} index @param {Record<string, string>} [answers] */
  async function show(index, answers) {
    const view = await call("importer.show", { job: state.job, index, answers });
    if (answers) setCreatures((all) => all.map((each) => (each.index === index ? view.row : each)));
    return view;
  }

  /** Resolves to how many went in. Those leave the list, so that a second try adds only the rest.
   * @param {Py.ImportRow[]} chosen @param {OnAdd} onAdd */
  async function add(chosen, onAdd) {
    const added = new Set();
    await cancellable(async (wanted) => {
      while (added.size < chosen.length && wanted()) {
        setProgress({ label: "Adding", done: added.size, total: chosen.length });
        const indexes = chosen.slice(added.size, added.size + ADDED_AT_ONCE).map(({ index }) => index);
        if (!(await onAdd(await call("importer.sheets", { job: state.job, indexes })))) return;
        for (const index of indexes) added.add(index);
      }
    });
    if (added.size < chosen.length) setCreatures((all) => all.filter(({ index }) => !added.has(index)));
    return added.size;
  }

  return { creatures, problems, progress, read, show, add, cancel, reset };
}
