/** The end of a Niu round: the hands from the worst up, then who won and why. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { verdictElement } from "../../shared/board/ending.js";
import { playerLabel, pointsElement } from "../../shared/board/people.js";
import { isSettled, kindName, playerAt } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { shortName } from "../../shared/cards/names.js";
import { crowdClass, hatOf, stakeTag } from "./marks.js";
import { decidingCards, tiebreakElement } from "./tiebreak.js";
import { ranked, verdict } from "./words.js";
import { kindElement, splitElement } from "./worth.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("./types.js").Player} Player */

/**
 * Lists the factors of what a player won from the banker, or paid.
 * @param {Round} round
 * @param {Player} player
 */
function factorsOf(round, player) {
  if (round.banker === null || player.seat === round.banker) return null;
  const banker = playerAt(round, round.banker);
  const winner = (player.points ?? 0) > 0 ? player : banker;
  return [banker.grab !== null && (banker.grab || 1), player.bet, winner.pays]
    .filter(Boolean)
    .join("×");
}

/** @param {Round} round */
function explanation(round) {
  if (round.banker === null) {
    return format(gettext("The best hand wins %(points)s from each of the others."), {
      points: ranked(round)[0].pays,
    });
  }
  return playerAt(round, round.banker).grab === null
    ? gettext("Points: bet × the winning hand")
    : gettext("Points: banker's grab × bet × the winning hand");
}

/**
 * Under the `find` rule, draws the better hand that the player overlooked.
 * @param {Round} round
 * @param {Player} player
 */
function missedElement(round, { missed }) {
  if (!missed) return null;
  const three = missed.split?.three.map(shortName).join(" ") ?? "";
  const text = format(gettext("Missed %(kind)s: %(three)s"), {
    kind: kindName(round, missed.kind),
    three,
  });
  return h("p", { class: "tiebreak" }, text);
}

/** @param {RoundScene} scene @param {Player} player */
function row(scene, player) {
  const { round } = scene;
  const settled = isSettled(scene);
  const looks = [
    player === scene.me && "mine",
    player.place === 1 && "best",
    player.seat === round.banker && "banks",
  ];
  return h(
    "li",
    { class: ["niu-rank", ...looks.filter(Boolean)].join(" "), "data-key": player.seat },
    h("b", { class: "place" }, player.place),
    playerLabel(scene, player, hatOf(scene, player)),
    h(
      "div",
      { class: "niu-cards" },
      splitElement(player.cards ?? [], player, settled ? decidingCards(round, player) : []),
      kindElement(round, player),
    ),
    settled && pointsElement(player.points ?? 0, "result-points"),
    h(
      "span",
      { class: "niu-factors" },
      (settled && factorsOf(round, player)) || stakeTag(round, player),
    ),
    settled && (missedElement(round, player) || tiebreakElement(round, player)),
  );
}

/** @param {number} place */
const unrevealedRow = (place) =>
  h(
    "li",
    { class: "niu-rank held", "data-key": `held-${place}`, "aria-hidden": true },
    h("div", { class: "niu-cards" }, cardRow(Array(5).fill(null))),
  );

/** @param {RoundScene} scene */
export function rankingElement(scene) {
  const { round, unrevealed } = scene;
  const rows = ranked(round).map((player, place) =>
    place < unrevealed ? unrevealedRow(place) : row(scene, player),
  );
  return h(
    "div",
    { class: `niu-result felt${isSettled(scene) ? " settled" : ""}` },
    h(
      "div",
      { class: "niu-headline" },
      isSettled(scene)
        ? [
            verdictElement(scene, verdict(scene)),
            h("p", { class: "explanation" }, explanation(round)),
          ]
        : h("h2", { class: "suspense" }, gettext("Who has the best hand?")),
    ),
    h("ol", { class: `niu-ranking ${crowdClass(rows.length, scene.tv)}` }, rows),
  );
}
