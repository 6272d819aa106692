/** The panel under the curve, which tells of the move that comes next, or of the round's end. */

import { NARRATORS } from "../../games/narrators.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";
import { pointsElement, tag } from "../../shared/board/people.js";
import { playerAt } from "../../shared/board/scene.js";

/**
 * @import {Move, Round} from "../../lib/protocol.js"
 * @import {RoundScene} from "../../shared/board/scene.js"
 * @import {Judgement} from "./answers.js"
 */

/** More players than this have their points on the table alone. */
const MOST_LISTED = 4;

/** @type {(round: Round, move: Move) => HTMLElement} */
const moveElement = (round, move) =>
  h("span", { class: "move" }, NARRATORS[round.game].drawMove(move, round));

/** @param {import("../../lib/wire.js").Rating} rating */
const figuresElement = ({ chance, points }) =>
  h(
    "span",
    { class: "figures" },
    h("b", null, `${Math.round(100 * chance)}%`),
    " ",
    h(
      "span",
      null,
      format(gettext("%(points)s pts"), {
        points: `${signed(points)}${Number.isInteger(points) ? ".0" : ""}`,
      }),
    ),
  );

/**
 * Says who moves next, and what they chose.
 * @type {(round: Round, move: Move, judgement?: Judgement) => HTMLElement}
 */
export function comingMoveElement(round, move, judgement) {
  const player = playerAt(round, move.seat);
  const isBot = "bot" in player && player.bot;
  const madeBy = { bot: gettext("On auto"), clock: gettext("Time ran out") };
  return h(
    "p",
    { class: `coming${judgement?.costly ? " costly" : ""}` },
    h("bdi", { class: "clipped" }, format(gettext("%(name)s chose"), { name: player.name })),
    moveElement(round, move),
    move.by && !isBot && tag(madeBy[move.by]),
    judgement && figuresElement(judgement.made),
  );
}

/** Draws the best choices, and the reason for the first. @type {(round: Round, judgement: Judgement) => HTMLElement[]} */
export function choicesElements(round, { best, made, why, cost, costly }) {
  /** @param {Judgement["made"]} rating */
  const wasMade = ({ move }) => JSON.stringify(move) === JSON.stringify(made.move);
  // The points are bold where the chances do not explain the order: a bid may win less often than
  // a pass and still bring more, and every bet wins as often.
  const byPoints =
    best.some(({ chance }, place) => chance > best[place - 1]?.chance) ||
    best[0].chance === best[best.length - 1].chance;
  return [
    h(
      "p",
      { class: "choices-title" },
      costly
        ? h(
            "b",
            null,
            format(gettext("Costs %(cost)s on average. Best by the cards seen:"), {
              cost: cost.toFixed(1),
            }),
          )
        : gettext("Best by the cards seen (chance, average points):"),
    ),
    h(
      "ol",
      { class: `choices${byPoints ? " by-points" : ""}` },
      best.map((rating) =>
        h(
          "li",
          { class: wasMade(rating) ? "made" : null },
          moveElement(round, rating.move),
          figuresElement(rating),
        ),
      ),
    ),
    h("p", { class: "why" }, why),
  ];
}

/** Says who won, and by how much. @param {RoundScene} scene */
export function endingElements(scene) {
  const { game, players, void: isVoid } = scene.round;
  const verdict = isVoid ? gettext("Void: no points") : NARRATORS[game].board.verdict(scene);
  const listed = isVoid || players.length > MOST_LISTED ? [] : players;
  return [
    h("p", { class: "coming" }, h("b", { class: "badge" }, verdict)),
    h(
      "ul",
      { class: "choices" },
      listed.map(({ name, points }) =>
        h("li", null, h("bdi", null, name), pointsElement(points ?? 0, "result-points")),
      ),
    ),
  ];
}
