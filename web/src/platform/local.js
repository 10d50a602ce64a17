// Small conveniences kept in localStorage. None is needed to play, so a browser that refuses them costs nothing.

/**
 * @param {string} key
 * @returns {any} undefined if there is none
 */
export function readLocal(key) {
  try {
    return JSON.parse(localStorage.getItem(`riposte.${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeLocal(key, value) {
  try {
    localStorage.removeItem(`riposte.${key}`); // if the new value does not fit, the old one must not stay
    localStorage.setItem(`riposte.${key}`, JSON.stringify(value));
  } catch {
    // Full or forbidden.
  }
}
