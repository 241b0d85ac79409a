// One timer for all that follows the clock. Every timer of its own would wake the phone, and lengthen a frame.

const listeners = /** @type {Set<() => void>} */ (new Set());

setInterval(() => {
  for (const listener of listeners) listener();
}, 100);

/**
 * Calls it ten times a second, until what this returns is called.
 * @param {() => void} listener
 */
export function onTick(listener) {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
  };
}
