import "./actions.css";
import { PoolBar } from "../../ui/index.js";

/** @param {{pools: import("./frame.jsx").Data}} props */
export function Pools({ pools: { hp, reserve, maximum, normal, temporary_hp } }) {
  return (
    <span class="both-pools">
      <PoolBar label="Hit points" current={hp} maximum={maximum} normal={normal} temporary={temporary_hp} />
      <PoolBar label="Reserve" kind="reserve" current={reserve} maximum={maximum} normal={normal} />
    </span>
  );
}
