/** The label on the table's lower edge, which says what everyone is waiting for. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { clockElement } from "./clock.js";
import { hasRound, inPlay } from "./scene.js";

/**
 * @param {import("./scene.js").Scene} scene
 * @param {import("./game-types.js").Board} board
 * @param {string | null} [asked] What is asked of this viewer.
 * @param {string} [advice] The reason for a hint that they asked for.
 */
export function promptElement(scene, board, asked = null, advice = undefined) {
  if (scene.table.paused)
    return h("p", { class: "turn-prompt paused" }, gettext("Paused by the host"));
  if (!hasRound(scene) || !inPlay(scene)) return null;
  return h(
    "p",
    { class: `turn-prompt${asked ? " asked" : ""}${advice ? " advice" : ""}` },
    clockElement(scene),
    h("span", { class: "turn-prompt-text" }, advice ?? asked ?? board.waitingText(scene)),
  );
}
