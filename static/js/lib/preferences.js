/** Values that this browser remembers. Where storage is refused they last as long as the page. */

const PREFIX = "paizhuo.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T extends boolean ? boolean : T}
 */
export function getPreference(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return /** @type {any} */ (fallback);
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function setPreference(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
  window.dispatchEvent(new CustomEvent("preference", { detail: key }));
}

/**
 * Call `handler` when this tab or another one sets the key.
 * @param {string} key
 * @param {() => void} handler
 */
export function onPreference(key, handler) {
  window.addEventListener("preference", (event) => {
    if (/** @type {CustomEvent} */ (event).detail === key) handler();
  });
  window.addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) handler();
  });
}
