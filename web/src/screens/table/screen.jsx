import { useEffect, useRef } from "preact/hooks";
import { Badge, classes, Empty, Icon, Pools, Screen, useView, useWakeLock, when } from "../../ui/index.js";
import { Unavailable } from "../damaged/unavailable.jsx";
import "./table.css";

/** @type {Record<string, string>} */
const STAGES = { camp: "In camp", setup: "Roll for initiative", ended: "The fight is over" };
/** @type {Record<string, "good" | "warn" | "bad" | undefined>} */
const TONES = { Unhurt: "good", Hurt: "warn", Down: undefined, Fled: undefined };
const OUT = ["Down", "Fled", "Dead"];

/** @param {{params: string[]}} props */
export default function TableScreen({ params: [fight = ""] }) {
  const { view, error } = useView("table.view", { fight }, { keep: `table/${fight}` });
  useWakeLock();
  if (!view || error) {
    return (
      <Screen title="Players' view" back="#/">
        <Unavailable fight={fight} error={error} />
      </Screen>
    );
  }
  const { seats } = view;
  const active = seats.find((seat) => seat.active);
  return (
    <Screen
      title={STAGES[view.phase] ?? (view.round ? `Round ${view.round}` : "Surprise round")}
      subtitle={view.made ? `As it stood on ${when(view.made)}` : "Players' view"}
      back={view.made ? "#/" : `#/fight/${fight}`}
      layout="wide"
    >
      <p class="sr-only" role="status">
        {active && `${active.name}'s turn`}
      </p>
      {!seats.length && (
        <Empty icon="eye" title="No one in sight">
          Creatures appear here as they join the fight.
        </Empty>
      )}
      <ol class="seats" aria-label="Order">
        {seats.map((seat, place) => (
          <SeatRow key={place} seat={seat} />
        ))}
      </ol>
    </Screen>
  );
}

/** @param {{seat: Py.Seat}} props */
function SeatRow({ seat: { name, side, health, conditions, active, pools } }) {
  const row = useRef(/** @type {HTMLLIElement | null} */ (null));
  useEffect(() => {
    if (active) row.current?.scrollIntoView({ block: "nearest" });
  }, [active]);
  return (
    <li
      ref={row}
      class={classes("seat", OUT.includes(health) && "out")}
      data-tone={side === "party" ? "party" : "foe"}
      aria-current={active || undefined}
    >
      <Icon name={active ? "play" : side === "party" ? "person" : "skull"} />
      <div class="seat-who">
        <bdi class="seat-name">{name}</bdi>
        {conditions.length > 0 && <span class="muted small">{conditions.join(", ")}</span>}
      </div>
      {health && <Badge tone={health in TONES ? TONES[health] : "bad"}>{health}</Badge>}
      {pools && <Pools pools={pools} />}
    </li>
  );
}
