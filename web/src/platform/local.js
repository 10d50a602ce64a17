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
    try {
      // In one write: a browser that is closing may keep a removal and drop what follows it.
      localStorage.setItem(`riposte.${key}`, JSON.stringify(value));
    } catch {
      localStorage.removeItem(`riposte.${key}`); // the new value does not fit, and the old one must not stay
    }
  } catch {
    // Forbidden.
  }
}
