/** The label on the table's lower edge, which says what everyone is waiting for. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { clockElement } from "./clock.js";
import { hasRound } from "./scene.js";
import { waitText } from "./wait.js";

/**
 * @param {import("./scene.js").Scene} scene
 * @param {import("./game-types.js").Board} board
 * @param {string | null} [asked] What is asked of this viewer.
 * @param {string} [advice] The reason for a hint that they asked for.
 */
export function promptElement(scene, board, asked = null, advice = undefined) {
  const { paused, practice, wait } = scene.table;
  if (paused) return h("p", { class: "turn-prompt paused" }, gettext("Paused by the host"));
  if (wait && (scene.unrevealed > 0 || practice)) return null;
  const text = waitText(scene) ?? advice ?? asked ?? (hasRound(scene) && board.waitingText(scene));
  if (!text) return null;
  return h(
    "p",
    {
      class: `turn-prompt${asked ? " asked" : ""}${advice ? " advice" : ""}${wait ? " for-table" : ""}`,
    },
    clockElement(scene),
    h("span", { class: "turn-prompt-text" }, text),
  );
}
