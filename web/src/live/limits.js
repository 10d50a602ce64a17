// What is past these is dropped at once. docs/formats.md states them.

/** Bytes, by channel. */
export const LARGEST = { view: 256_000, beat: 1_000, up: 4_000 };
/** Times that size, which is checked once a message is decrypted. */
export const UNPACKS_TO = 8;
/** On one topic of one broker. */
export const MESSAGES_A_SECOND = 30;
/** From one seat, over all brokers. */
export const COMMANDS_A_SECOND = 8;

/**
 * @param {number} most a second
 * @returns {(source: string) => boolean} counts one more from a source, and says whether it is within the rate
 */
export function rateLimit(most) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  let since = performance.now();
  return (source) => {
    if (performance.now() - since >= 1000) {
      counts.clear();
      since = performance.now();
    }
    const count = (counts.get(source) ?? 0) + 1;
    counts.set(source, count);
    return count <= most;
  };
}
