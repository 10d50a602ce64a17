import { Callout } from "../../ui/index.js";

/** @param {{fight: Py.FightLink}} props */
export function PartyAway({ fight: { id, name } }) {
  return (
    <Callout icon="swords">
      The party is in <a href={`#/fight/${id}`}>{name}</a>. What you change here counts there too.
    </Callout>
  );
}
