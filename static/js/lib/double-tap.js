/** Keeps the second half of a double tap off the sheet that the first half opened, or uncovered. */

export const DOUBLE_TAP_MS = 350;
// The children of an element with this class take no taps. The keyboard still reaches them.
const HELD = "holding-taps";

/** @type {{at: number, path: EventTarget[]}} */
let lastTap = { at: -Infinity, path: [] };

/** @param {MouseEvent} event */
function noteTap(event) {
  // A click that comes from a key has a `detail` of 0.
  if (event.detail > 0) lastTap = { at: performance.now(), path: event.composedPath() };
}

/** Without this an ignored tap would still take the focus, and close the phone's keyboard. */
function keepFocus(/** @type {MouseEvent} */ event) {
  if (holdsTaps(/** @type {Element} */ (event.target))) event.preventDefault();
}

document.addEventListener("click", noteTap, true);
document.addEventListener("mousedown", keepFocus, true);

/** @param {Element} element */
export const holdsTaps = (element) => element.classList.contains(HELD);

/** @param {Element} element */
export const wasTappedLast = (element) => lastTap.path.includes(element);

/**
 * Makes `element` ignore taps for as long as one would be the second half of a double tap.
 * @param {Element} element
 */
export function holdTaps(element) {
  const remainingMs = lastTap.at + DOUBLE_TAP_MS - performance.now();
  if (remainingMs <= 0) return;
  element.classList.add(HELD);
  setTimeout(() => element.classList.remove(HELD), remainingMs);
}
