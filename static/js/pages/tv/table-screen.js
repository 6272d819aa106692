/** The TV's stage for one table: its round, its seats between rounds, or the podium. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { part, patch } from "../../lib/patch.js";
import { gameTitle, rulesInForce } from "../../lib/rules-text.js";
import { promptElement } from "../../shared/board/prompt.js";
import { lastScoreElement } from "../../shared/board/real-cards.js";
import { hasRound, isSettled, isUnfolding, roundKey } from "../../shared/board/scene.js";
import { waitingTable } from "../../shared/board/seats.js";
import { running, tableProgressText, waitingMatchText } from "./match-text.js";
import { tableName } from "./tile-parts.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

/** How long a round's result stays before the invitation takes the screen again. */
const RESULT_MS = 25000;

/** The latest round that has ended, and whether its result has had its time on the screen. */
let result = { round: "", over: false };

/** @param {Scene} scene @param {() => void} redraw @returns {boolean} Whether a result is new. */
export function timeResult(scene, redraw) {
  if (!isSettled(scene) || roundKey(scene) === result.round) return false;
  const shown = { round: roundKey(scene), over: false };
  result = shown;
  setTimeout(() => {
    shown.over = true;
    redraw();
  }, RESULT_MS);
  return true;
}

/** In a match's break, people move to their next table. @param {import("../../shared/board/scene.js").RoundScene} scene */
const isReseated = ({ table, round }) =>
  table.match?.state === "break" &&
  round.players.some(
    ({ member }) => !table.members.some(({ id, seat }) => id === member && seat !== null),
  );

/** @param {Scene} scene @param {boolean} isHeld @returns {"round" | "podium" | "waiting"} */
function screenOf(scene, isHeld) {
  // A TV that is for the whole room does not wait for table 1 in particular.
  if (isUnfolding(scene) && (isHeld || scene.table.tables === 1)) return "round";
  if (scene.table.podium_shown) return "podium";
  if (!hasRound(scene) || scene.round.void || isReseated(scene)) return "waiting";
  return result.over && result.round === roundKey(scene) ? "waiting" : "round";
}

/** @param {Scene} scene */
function houseRulesElement({ table }) {
  const changed = rulesInForce(table.game, table.rules).filter((rule) => !rule.isDefault);
  const tags = changed.map(({ label, value }) =>
    h("span", { class: "tag" }, `${label} · ${value}`),
  );
  return h("p", { class: "tv-rules" }, tags);
}

/** Returns the bar's title and status. @param {Scene} scene @param {boolean} isHeld @returns {[string, string | null]} */
export function tableTexts({ table, round }, isHeld) {
  const match = running(table.match);
  if (table.tables > 1 && !isHeld) return [table.title, null];
  const name = table.tables > 1 ? tableName(table.number) : table.title;
  const title = name ? `${name} · ${gameTitle(table)}` : gameTitle(table);
  if (match && !table.real_cards) return [title, tableProgressText(table, match)];
  const number = round && format(gettext("Round %(number)s"), { number: round.number });
  return [title, waitingMatchText(table.match) || number];
}

/** @param {Scene} scene @param {import("../../shared/board/game-types.js").Board} board @param {boolean} isHeld */
export function drawTable(scene, board, isHeld) {
  const screen = screenOf(scene, isHeld);
  part("tv").dataset.screen = screen;
  part("tv").dataset.game = scene.table.game;
  part("podium").hidden = screen !== "podium";
  patch(
    part("board"),
    screen === "round" && hasRound(scene) && board.drawRound(scene),
    screen === "waiting" &&
      waitingTable(scene, { notes: lastScoreElement(scene) ?? houseRulesElement(scene) }),
  );
  patch(part("prompt"), screen !== "podium" && promptElement(scene, board));
}
