/** Calling the winner of a round, on the phone of someone who looks on. */

import { DRAMAS } from "../../games/dramas.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { actionOf, hasRound, isSettled } from "../../shared/board/scene.js";
import { actionButton } from "../../shared/controls/button.js";

/** @typedef {import("../../shared/board/scene.js").RoundScene} RoundScene */

/** @param {RoundScene} scene @param {number | string} side */
function verdictText(scene, side) {
  const [{ round }, { sideName, hasWon }] = [scene, DRAMAS[scene.round.game]];
  const split = round.predictions ?? [];
  const values = {
    side: sideName(round, side),
    count: split.find(({ choice }) => choice === side)?.count ?? 1,
    total: split.reduce((sum, { count }) => sum + count, 0),
  };
  if (!isSettled(scene)) {
    return format(gettext("Your call: %(side)s (%(count)s of %(total)s calls)"), values);
  }
  const text = hasWon(round, side)
    ? gettext("You called it: %(side)s!")
    : gettext("Your call, %(side)s, missed.");
  return format(text, values);
}

/**
 * Draws a button for each side while calls are open, and afterwards how the viewer's call stands.
 * @param {import("../../net/room.js").Room} room
 * @param {import("../../shared/board/scene.js").Scene} scene
 */
export function callingElement(room, scene) {
  if (!hasRound(scene) || scene.round.void) return null;
  const { round, table, you } = scene;
  const sides = /** @type {(number | string)[] | undefined} */ (
    actionOf(scene, "predict")?.choices
  );
  if (!sides) {
    const isClosed = you.predicted !== undefined && !round.predicting;
    return isClosed && h("p", { class: "calling" }, verdictText(scene, you.predicted ?? ""));
  }
  const buttons = sides.map((choice) =>
    actionButton(
      `call-${choice}`,
      h("bdi", null, DRAMAS[round.game].sideName(round, choice)),
      () => room.send({ type: "predict", choice, table: table.number, round: round.number }),
      { class: "button small", "aria-pressed": choice === you.predicted },
    ),
  );
  return h(
    "div",
    { class: "calling", role: "group", "aria-label": gettext("Who will win?") },
    h("b", { "aria-hidden": true }, gettext("Who will win?")),
    h("div", { class: "calling-sides" }, buttons),
  );
}
