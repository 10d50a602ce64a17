import { useEffect, useState } from "preact/hooks";
import { call } from "../../platform/engine.js";

// Figures that change at every frame cannot be read.
const REDRAW_MS = 150;

/**
 * Asks for one short batch of fights after another, so that the worker is free for a tap between any two.
 * Python keeps the count under `request.run`: the same run with more `trials` goes on where it left off.
 * @param {Args<"forecast.advance"> | null} request
 * @param {boolean} stopped
 * @returns {{result?: Py.ForecastProgress, error?: Error}}
 */
export function useForecast(request, stopped) {
  const [reply, setReply] = useState(
    /** @type {{run?: string, result?: Py.ForecastProgress, error?: Error}} */ ({}),
  );

  useEffect(() => {
    if (!request || stopped) return;
    const { run } = request;
    let wanted = true;
    let drawn = -Infinity;
    const play = async () => {
      while (wanted) {
        const result = await call("forecast.advance", {
          ...request,
          only_if_done: performance.now() - drawn < REDRAW_MS,
        });
        if (wanted && result) {
          drawn = performance.now();
          setReply({ run, result });
        }
        if (result?.done) return;
      }
    };
    play().catch((error) => wanted && setReply({ run, error }));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(request), stopped]);

  const current = reply.run === request?.run;
  return { result: current ? reply.result : undefined, error: current ? reply.error : undefined };
}
