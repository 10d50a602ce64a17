import { useEffect, useMemo, useState } from "preact/hooks";
import { call } from "../../platform/engine.js";
import { keepHelpers, startHelpers } from "../../platform/helpers.js";

// Figures that change at every frame cannot be read.
const REDRAW_MS = 250;
// A tap is two calls, a command and a view, and each may wait for one slice.
const SLICE_MS = 20;
// What a first estimate takes. Until then the page and its own engine keep a core each.
const FIRST_BATCHES = 2;

/**
 * @template T
 * @typedef {(dealing: Py.In.Dealing) => Promise<{batch: Py.TrialBatch | null, result: T | null, done: boolean}>} Advance
 */

/** @param {Py.TrialBatch} batch */
async function playInSlices(batch) {
  for (;;) {
    const played = await call("trials.play", { batch, milliseconds: SLICE_MS });
    if (played) return played;
  }
}

/**
 * Carries batches of fights from Python, which deals and counts them, to whoever plays them.
 * The page's own engine plays only while no helper can.
 * @template T
 */
class Run {
  key = String(Math.random());
  /** Dealt to a helper that was lost. @type {Py.TrialBatch[]} */
  #unplayed = [];
  /** @type {(() => void)[]} */
  #sleepers = [];

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  /**
   * @param {Advance<T>} advance
   * @param {(reply: {result?: T, done?: boolean, error?: Error}) => void} show
   * @returns {() => void} stops it. The batches under way are still counted.
   */
  go(advance, show) {
    let going = true;
    const release = keepHelpers();
    let helping = 0;
    let drawn = 0;
    let counted = 0;
    const stop = () => {
      if (going) release();
      going = false;
      this.#wake();
    };

    /**
     * @param {(batch: Py.TrialBatch) => Promise<Py.PlayedBatch | null>} play null if it is lost
     * @param {() => boolean} wanted
     */
    const work = async (play, wanted) => {
      /** @type {Py.PlayedBatch | null} */
      let played = null;
      while (played || (going && wanted())) {
        const wants = going && wanted();
        const left = wants ? this.#unplayed.shift() : undefined;
        const place = played ? ++counted : 0;
        const wants_result = going && place > 0 && (place <= FIRST_BATCHES || Date.now() - drawn > REDRAW_MS);
        if (wants_result) drawn = Date.now();
        const { batch, result, done } = await advance({
          run: this.key,
          played,
          wants_batch: wants && !left,
          wants_result,
        });
        if (going && result) show({ result, done });
        if (done) stop();
        if (played) this.#wake();
        if (place === FIRST_BATCHES) recruit(0);
        const next = left ?? batch;
        played = next && (await play(next));
        if (next && !played) {
          this.#unplayed.push(next);
          return this.#wake();
        }
        if (!next && going && wanted()) await new Promise((wake) => this.#sleepers.push(() => wake(null)));
      }
    };

    /** @param {Error} error */
    const fail = (error) => {
      if (going) show({ error });
      stop();
    };
    const alone = () => work(playInSlices, () => !helping).catch(fail);
    /** @type {Set<unknown>} */
    const enlisted = new Set();
    /** @param {number} spared cores */
    const recruit = (spared) => {
      for (const helper of going ? startHelpers(spared) : []) {
        if (enlisted.has(helper)) continue;
        enlisted.add(helper);
        const play = (/** @type {Py.TrialBatch} */ batch) => helper.play(batch).catch(() => null);
        helper.ready.then(async (ready) => {
          if (!ready) return;
          helping++;
          // With two batches in hand, it has the next while the last is being counted.
          await Promise.all([0, 1].map(() => work(play, () => !helper.gone))).catch(fail);
          if (--helping === 0) alone();
        });
      }
    };
    recruit(2);
    // By then those that are running have said so.
    const soon = setTimeout(alone);
    return () => {
      clearTimeout(soon);
      stop();
    };
  }
}

/**
 * Plays a forecast, a tuning or a day. It starts afresh when `about` changes, and goes on when `goal` does.
 * @template T
 * @param {Advance<T> | null} advance null to stop
 * @param {unknown[]} about
 * @param {unknown} [goal]
 * @returns {{result?: T, done?: boolean, error?: Error}}
 */
export function useRun(advance, about, goal) {
  const run = useMemo(() => /** @type {Run<T>} */ (new Run()), about);
  const [reply, setReply] = useState(/** @type {{run?: Run<T>, result?: T, error?: Error}} */ ({}));
  useEffect(
    () => (advance ? run.go(advance, (shown) => setReply({ run, ...shown })) : undefined),
    [run, !advance, goal],
  );
  return reply.run === run ? reply : {};
}
