import { useLayoutEffect, useState } from "preact/hooks";

/**
 * @template T
 * @typedef {{value: T, set: (value: T) => void, listeners: Set<() => void>}} Store
 */

/**
 * A value that lives outside any component, such as the route or the toast.
 * @template T
 * @param {T} value
 * @returns {Store<T>}
 */
export function createStore(value) {
  /** @type {Store<T>} */
  const store = {
    value,
    listeners: new Set(),
    set(next) {
      store.value = next;
      for (const listener of store.listeners) listener();
    },
  };
  return store;
}

/**
 * @template T
 * @param {Store<T>} store
 * @returns {T}
 */
export function useStore(store) {
  const [, redraw] = useState({});
  const drawn = store.value;
  useLayoutEffect(() => {
    const listener = () => redraw({});
    store.listeners.add(listener);
    // A child's effect may have set the store before this one ran.
    if (store.value !== drawn) listener();
    return () => store.listeners.delete(listener);
  }, [store]);
  return drawn;
}
