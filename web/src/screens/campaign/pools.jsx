import { PoolBar } from "../../ui/index.js";
import "./pools.css";

/** @typedef {{hp: number, reserve: number, maximum: number, normal: number, temporary: number}} PoolNumbers */

/** @param {{pools: PoolNumbers, side?: string}} props */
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
