import { useLayoutEffect, useState } from "preact/hooks";
import { call, onChange } from "../platform/engine.js";
import { remember, remembered } from "../platform/remembered.js";
import { ask } from "./question.jsx";
import { toast } from "./toast.jsx";

/** @typedef {Error & {kind?: string, topic?: string | null}} Failure */

/**
 * What a call returns, kept current. The last view stays while the next one loads. A null name calls nothing.
 * With a `keep` key, the view from the last visit is shown until Python is up.
 * @template {CallName} N
 * @param {N | null} name
 * @param {Given<N, [options: {keep?: string}]>} given
 * @returns {{view: Result<N> | undefined, error: Failure | undefined, loading: boolean}}
 */
export function useView(name, ...given) {
  const [args, { keep } = {}] = given;
  const [reply, setReply] = useState(
    /** @type {{view?: Result<N>, error?: Failure, request?: string}} */ ({ view: keep && remembered(keep) }),
  );
  const request = JSON.stringify([name, args]);

  useLayoutEffect(() => {
    if (!name) return;
    let latest = 0;
    const load = () => {
      const number = ++latest;
      call(name, .../** @type {Given<N>} */ ([args])).then(
        (view) => {
          if (number !== latest) return;
          setReply({ view, request });
          if (keep) remember(keep, view);
        },
        (error) => {
          if (number !== latest) return;
          setReply(({ view }) => ({ view, error, request }));
          if (keep) remember(keep, undefined);
        },
      );
      // Only now, so that Python is at work while the old view is drawn as loading.
      setReply((old) => (old.request ? { ...old, request: undefined } : old));
    };
    load();
    const stop = onChange(load);
    return () => {
      latest++;
      stop();
    };
  }, [request]);

  return { view: reply.view, error: reply.error, loading: !!name && reply.request !== request };
}

/** The last call of `act`, until Python answers it. */
let underWay = "";

/**
 * Makes a call for the user. A rule's refusal becomes a question and any other failure a toast;
 * either way the result is undefined unless the call went through. An impatient repeat is dropped.
 * @template {CallName} N
 * @param {N} name
 * @param {Given<N>} given
 * @returns {Promise<Result<N> | undefined>}
 */
export async function act(name, ...given) {
  const [args = {}] = given;
  const request = JSON.stringify([name, args]);
  if (request === underWay) return undefined;
  underWay = request;
  try {
    return await call(name, ...given).finally(() => {
      if (underWay === request) underWay = "";
    });
  } catch (error) {
    const { kind, message, topic } = /** @type {Failure} */ (error);
    if (kind === "refusal" && !("force" in args && args.force)) {
      const agreed = await ask({ title: "Do it anyway?", message, topic, confirm: "Do it anyway" });
      return agreed ? act(name, ...forced(given)) : undefined;
    }
    // Bugs and stale tabs have notices of their own.
    if (kind !== "bug" && kind !== "stale") toast(message, { error: true });
    return undefined;
  }
}

/**
 * @template {unknown[]} G
 * @param {G} given
 */
function forced([args]) {
  return /** @type {G} */ ([Object.assign({}, args, { force: true })]);
}

/**
 * Runs a command and closes the sheet, to uncover any dice that it asks for. A second tap meanwhile does nothing.
 * @param {{run: Run, onClose: () => void}} props
 * @returns {Run}
 */
export function useFinish({ run, onClose }) {
  const [state] = useState({ busy: false });
  return async (command) => {
    if (state.busy) return undefined;
    state.busy = true;
    const done = await run(command).finally(() => {
      state.busy = false;
    });
    if (done) onClose();
    return done;
  };
}
