/** The tab's title, which tells someone who is in another tab that the table waits for them. */

import { gettext } from "../../lib/i18n.js";
import { isMyMove } from "../../shared/board/cues.js";

const PLAIN_TITLE = document.title;

/** @param {import("../../shared/board/scene.js").Scene} scene */
export function drawTitle(scene) {
  const title = isMyMove(scene) ? `● ${gettext("Your turn")} · ${PLAIN_TITLE}` : PLAIN_TITLE;
  if (document.title !== title) document.title = title;
}
