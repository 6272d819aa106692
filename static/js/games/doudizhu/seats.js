/** The players round a Doudizhu table, each with what they last did. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { clockElement } from "../../shared/board/clock.js";
import { playerLabel } from "../../shared/board/people.js";
import { isAwaited, kindName } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { hatOf, roleTags } from "./hats.js";
import { callText, cardsLeftText, isNearlyOut, playText, rangeText } from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("./types.js").Player} Player */

/** A beaten play of more cards than this has no room at its seat, and is named instead. */
const MOST_CARDS_AT_A_SEAT = 6;

/** @param {string} text @param {boolean} [bold] */
const callElement = (text, bold = false) =>
  h("span", { class: `call${bold ? " bold" : ""}`, "data-key": text }, text);

/** The play to beat lies in the centre, so its seat only names it. @type {(scene: RoundScene, player: Player) => HTMLElement} */
function playElement({ round, me }, player) {
  const last = known(player.last);
  const { cards, kind, faces } = last;
  if (round.last?.seat === player.seat) return callElement(playText(round, last), true);
  if (player === me) return callElement(playText(round, last));
  if (cards.length > MOST_CARDS_AT_A_SEAT)
    return callElement(`${kindName(round, kind)} ${rangeText(last)}`);
  return h(
    "div",
    { class: "play beaten", "data-key": cards.join("") },
    cardRow(cards, { wild: round.wilds, faces }),
  );
}

/** @param {RoundScene} scene @param {Player} player */
function latestMove(scene, player) {
  const { phase } = scene.table;
  if (isAwaited(scene, player)) {
    if (player === scene.me) return null;
    return clockElement(scene) ?? h("span", { class: "thinking", "aria-hidden": true }, "•••");
  }
  if (phase === "bidding") {
    const text = callText(player);
    return text && callElement(text, Boolean(player.bid || player.rob));
  }
  if (phase === "doubling") return callElement(gettext("Decided"));
  if (!player.last) return null;
  return player.last.kind === null
    ? callElement(pgettext("turn", "Pass"))
    : playElement(scene, player);
}

/** @param {RoundScene} scene @param {Player} player */
const countElement = ({ round }, player) =>
  h(
    "span",
    {
      class: `count${isNearlyOut(round, player) ? " warning" : ""}`,
      role: "img",
      "aria-label": cardsLeftText(player.count),
    },
    player.count,
  );

/**
 * Draws a back for each card that a player holds. Only large screens show them.
 * @param {Player} player
 */
const backsElement = ({ count }) =>
  count > 0 && h("div", { class: "seat-backs", "aria-hidden": true, style: { "--count": count } });

/** @param {RoundScene} scene @param {Player} player */
const ownMarksElement = (scene, player) =>
  h(
    "div",
    { class: "own-marks" },
    // In a game of two, the peasant wins by the count of cards, so players see their own too.
    scene.round.players.length === 2 && [countElement(scene, player), gettext("Your cards")],
    roleTags(scene.round, { double: scene.you.double ?? null, conceded: player.conceded }),
  );

/** @param {RoundScene} scene @param {Player} player @param {string} side */
function seatElement(scene, player, side) {
  const mine = player === scene.me;
  return h(
    "div",
    {
      class: `seat seat-${side}${mine ? " mine" : ""}${isAwaited(scene, player) ? " awaited" : ""}`,
      role: "group",
      "aria-label": player.name,
      "data-key": player.seat,
    },
    !mine &&
      h(
        "div",
        { class: "seat-holder" },
        playerLabel(scene, player, hatOf(scene, player), roleTags(scene.round, player)),
        backsElement(player),
        countElement(scene, player),
      ),
    !mine && scene.handOf && h("div", { class: "seat-hand" }, scene.handOf(player)),
    mine && ownMarksElement(scene, player),
    h("div", { class: "seat-move" }, latestMove(scene, player)),
  );
}

/**
 * The viewer sits nearest, or else the player whose hand they watch, and turns go round
 * anticlockwise.
 * @param {RoundScene} scene
 * @returns {{player: Player, side: string}[]}
 */
export function seating({ round: { players }, me, you }) {
  const sides = [["top"], ["right", "left"], ["right", "top", "left"]][players.length - 2];
  const member = me?.member ?? you.watching?.member;
  const nearest = Math.max(
    0,
    players.findIndex((player) => player.member === member),
  );
  return ["near", ...sides].map((side, turn) => ({
    player: players[(nearest + turn) % players.length],
    side,
  }));
}

/** @param {RoundScene} scene */
export const seatElements = (scene) =>
  seating(scene).map(({ player, side }) => seatElement(scene, player, side));
