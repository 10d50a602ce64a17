import { classes, numeral } from "./format.js";

/**
 * A pool as a bar. `normal` is the maximum before spells lowered it: the lost part is hatched.
 * `compact` leaves the words to screen readers.
 * @param {{label: string, current: number, maximum: number, normal?: number, temporary?: number,
 *   kind?: "reserve" | "party" | "foe", compact?: boolean}} props
 */
export function PoolBar({ label, current, maximum, normal = maximum, temporary = 0, kind, compact }) {
  const whole = Math.max(normal, maximum, 1);
  const lost = Math.max(0, normal - maximum);
  /** @param {number} points */
  const share = (points) => Math.min(1, Math.max(0, points / whole));
  return (
    <span class={classes("pool", compact && "compact")} data-kind={kind}>
      <span class={compact ? "sr-only" : "pool-text"}>
        <span class="pool-label">{label}</span> {lost > 0 && <small>{lost} max lost </small>}
        {temporary > 0 && <small>+{temporary} temporary </small>}
        <span>
          <b>{numeral(current)}</b>/{maximum}
        </span>
      </span>
      <span class="pool-track">
        <span class="pool-fill" style={{ transform: `scaleX(${share(current)})` }} />
        {lost > 0 && <span class="pool-lost" style={{ width: `${100 * share(lost)}%` }} />}
      </span>
    </span>
  );
}

/** Hit points and reserve, side by side. @param {{pools: Py.Pools, side?: Py.Side}} props */
export function Pools({ pools: { hp, reserve, maximum, normal, temporary }, side }) {
  return (
    <span class="both-pools">
      <PoolBar
        label="HP"
        kind={side === "foes" ? "foe" : "party"}
        current={hp}
        maximum={maximum}
        normal={normal}
        temporary={temporary}
      />
      <PoolBar label="Reserve" kind="reserve" current={reserve} maximum={maximum} />
    </span>
  );
}

const MANY_PIPS = 5;
const MOST_PIPS = 6;

/** Reactions in hand, as filled and hollow diamonds. @param {{left: number, total: number, label?: string}} props */
export function Pips({ left, total, label = "reactions" }) {
  const count = Math.max(left, total);
  return (
    <span
      class={classes("pips", count >= MANY_PIPS && count <= MOST_PIPS && "many")}
      role="img"
      aria-label={`${left} of ${total} ${label}`}
    >
      {count > MOST_PIPS ? (
        <>
          <i class={classes(left > 0 && "full")} />
          {left}/{total}
        </>
      ) : (
        Array.from({ length: count }, (_, index) => <i key={index} class={classes(index < left && "full")} />)
      )}
    </span>
  );
}
