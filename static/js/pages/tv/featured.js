/** The table that the TV shows in large: its round, or its seats between rounds. */

import { BOARDS, TILES } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { part, patch } from "../../lib/patch.js";
import { rulesInForce } from "../../lib/rules-text.js";
import { secondsLeft, setClocks } from "../../shared/board/clock.js";
import { cuesBetween } from "../../shared/board/cues.js";
import { perform } from "../../shared/board/perform.js";
import { promptElement } from "../../shared/board/prompt.js";
import { lastScoreElement } from "../../shared/board/real-cards.js";
import { hasRound } from "../../shared/board/scene.js";
import { waitingTable } from "../../shared/board/seats.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

/** @type {Scene | null} */
let shown = null;
/** @type {number | null} */
let secondsShown = null;

/** @param {Scene} scene */
export const hasResult = ({ round }) => round !== null && !round.void;

/** @param {Scene} scene */
function houseRulesElement({ table }) {
  const changed = rulesInForce(table.game, table.rules).filter((rule) => !rule.isDefault);
  const tags = changed.map(({ label, value }) =>
    h("span", { class: "tag" }, `${label} · ${value}`),
  );
  return h("p", { class: "tv-rules" }, tags);
}

/**
 * @param {Scene | null} scene Null while something else has the stage.
 * @param {boolean} showsRound If not, its seats are shown.
 * @param {import("../../lib/dom.js").Child} instead What has the stage then.
 */
export function drawFeatured(scene, showsRound, instead) {
  const before = shown;
  shown = scene;
  if (!scene) {
    patch(part("board"), instead);
    patch(part("prompt"));
    // A replay lies on a game's own table, which may have cards to fit.
    for (const { fit } of Object.values(BOARDS)) requestAnimationFrame(fit);
    return;
  }
  const game = scene.round?.game ?? scene.table.game;
  const [board, { drawFeatured = board.drawRound }] = [BOARDS[game], TILES[game]];
  part("tv").dataset.game = game;
  patch(
    part("board"),
    showsRound && hasRound(scene)
      ? drawFeatured(scene)
      : waitingTable(scene, { notes: lastScoreElement(scene) ?? houseRulesElement(scene) }),
  );
  patch(part("prompt"), promptElement(scene, board));
  // Measuring makes the browser lay the page out, which it does anyway for the next frame.
  requestAnimationFrame(board.fit);
  if (before?.table.number === scene.table.number && !scene.table.podium_shown) {
    perform(cuesBetween(before, scene, board));
  }
}

/** @param {Scene} scene @param {number} now The server's time. */
export function tickClocks(scene, now) {
  const seconds = secondsLeft(scene, now);
  if (seconds !== null && seconds !== secondsShown) setClocks(scene, seconds);
  secondsShown = seconds;
}
