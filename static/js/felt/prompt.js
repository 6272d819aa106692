/** The label on the table's lower edge, which says what everyone is waiting for. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { clockElement } from "./clock.js";
import { hasRound, inPlay } from "./scene.js";

/**
 * @param {import("./scene.js").Scene} scene
 * @param {import("../games/index.js").Board} board
 * @param {string | null} [asked] What is asked of this viewer.
 */
export function promptElement(scene, board, asked = null) {
  if (scene.table.paused)
    return h("p", { class: "turn-prompt paused" }, gettext("Paused by the host"));
  if (!hasRound(scene) || !inPlay(scene)) return null;
  return h(
    "p",
    { class: `turn-prompt${asked ? " asked" : ""}` },
    clockElement(scene),
    h("span", { class: "turn-prompt-text" }, asked ?? board.waitingText(scene)),
  );
}
