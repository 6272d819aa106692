/** The row of buttons under the table. Every move is made through one of them. */

import { isWaiting } from "../../lib/act.js";
import { part } from "../../lib/patch.js";

/** Whether a move has been sent and not yet answered. */
export const isMovePending = () => isWaiting(part("buttons"));

/**
 * Act as a tap on a button would, for a key or a timer.
 * @param {string} key
 * @returns {boolean} Whether the row has that button.
 */
export function pressButton(key) {
  const button = /** @type {HTMLElement | null} */ (
    part("buttons").querySelector(`[data-key="${key}"]`)
  );
  button?.click();
  return button !== null;
}
