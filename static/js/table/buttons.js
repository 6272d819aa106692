/** The row of buttons under the table. */

import { holdTaps, wasTappedLast } from "../lib/double-tap.js";
import { part, patch } from "../lib/patch.js";

let offered = "";

/**
 * On a LAN the answer to a tap comes before the second half of a double tap, which would then land
 * on a new button, or on the same one at a new step.
 * @param {string} step
 * @param {...import("../lib/dom.js").Child} content
 */
export function drawButtons(step, ...content) {
  const row = part("buttons");
  patch(row, ...content);
  const before = offered;
  offered = [step, ...[...row.querySelectorAll("button")].map(({ dataset }) => dataset.key)].join();
  if (offered !== before && wasTappedLast(row)) holdTaps(row);
}
