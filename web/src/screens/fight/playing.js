import { act, announce } from "../../ui/index.js";

/**
 * Makes a call about a fight, and has a screen reader say what came of it.
 * @param {"do" | "undo" | "redo"} verb
 * @param {string} fight
 * @param {Data} [command]
 */
export async function play(verb, fight, command) {
  const result = await act(`fight.${verb}`, { fight, command });
  if (result?.said) announce(result.said);
  return result;
}

/** @param {string} fight @returns {Run} */
export const runner = (fight) => (command) => play("do", fight, command);
