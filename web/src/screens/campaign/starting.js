import { useState } from "preact/hooks";
import { act, navigate } from "../../ui/index.js";

/** Opens a fight by a call that makes one. A tap made while Python loads waits its turn, and counts once. */
export function useStarting() {
  const [starting, setStarting] = useState("");
  /**
   * @param {"campaign.new_fight" | "campaign.sample"} call
   * @param {Args<"campaign.new_fight">} [args]
   */
  async function start(call, args = {}) {
    if (starting) return;
    setStarting(args.encounter ?? call);
    const made = await act(call, args);
    if (made) navigate(`#/fight/${made.fight}`);
    else setStarting("");
  }
  return { starting, start };
}
