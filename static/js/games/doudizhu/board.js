/** Doudizhu as everyone sees it. */

import { cardRow } from "../../cards/card.js";
import { clockElement } from "../../felt/clock.js";
import { personOf, playerLabel } from "../../felt/people.js";
import { isAwaited, isSettled, kindName, playerAt, roundKey } from "../../felt/scene.js";
import { h } from "../../lib/dom.js";
import { format, gettext, pgettext } from "../../lib/i18n.js";
import { cues } from "./cues.js";
import { factsElement } from "./facts.js";
import { hatOf, roleTags } from "./hats.js";
import { resultElement } from "./result.js";
import { callText, cardsLeftText, highFirst, isNearlyOut, verdict } from "./words.js";

/** @typedef {import("../../felt/scene.js").RoundScene} RoundScene */
/** @typedef {import("../../felt/scene.js").Player} Player */

/** Long enough to see the winning play before the result covers it. */
const LAST_PLAY_MS = 1600;
const ONE_ROW_CARDS = 6;

/** @param {string} text @param {boolean} bold */
const callElement = (text, bold) =>
  h("span", { class: `call${bold ? " bold" : ""}`, "data-key": text }, text);

/** @param {RoundScene} scene @param {Player} player */
function latestMove(scene, player) {
  const { round, table } = scene;
  if (isAwaited(scene, player)) {
    if (player === scene.me) return null;
    return clockElement(scene) ?? h("span", { class: "thinking", "aria-hidden": true }, "…");
  }
  if (table.phase === "bidding") {
    const text = callText(player);
    return text && callElement(text, Boolean(player.bid || player.rob));
  }
  if (table.phase === "doubling") return callElement(gettext("Decided"), false);
  if (!player.last) return null;
  const { cards, kind, faces } = player.last;
  if (kind === null) return callElement(pgettext("turn", "Pass"), false);
  const beaten = round.last?.seat !== player.seat;
  return h(
    "div",
    {
      class: `play${beaten ? " beaten" : ""}${cards.length <= ONE_ROW_CARDS ? " short" : ""}`,
      style: { "--count": cards.length },
      "data-key": cards.join(""),
    },
    cardRow(cards, { wild: round.wild, faces }),
    h("span", { class: cards.length > 3 ? "play-kind" : "visually-hidden" }, kindName(round, kind)),
  );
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

/** @param {RoundScene} scene @param {Player} player */
const holderElement = (scene, player) =>
  h(
    "div",
    { class: "seat-holder" },
    playerLabel(scene, player, hatOf(scene, player), roleTags(scene.round, player)),
    countElement(scene, player),
  );

/** Of two players, the peasant wins by the count, so each needs their own. @param {RoundScene} scene */
const ownCountElement = (scene) =>
  scene.me &&
  scene.round.players.length === 2 &&
  h("div", { class: "own-count" }, countElement(scene, scene.me), gettext("Your cards"));

/** @param {RoundScene} scene @param {Player} player @param {string} side */
function seatElement(scene, player, side) {
  const mine = player === scene.me;
  return h(
    "div",
    {
      class: `seat seat-${side}${isAwaited(scene, player) ? " awaited" : ""}`,
      role: "group",
      "aria-label": player.name,
      "data-key": player.seat,
    },
    !mine && holderElement(scene, player),
    h("div", { class: "seat-move" }, latestMove(scene, player)),
  );
}

/** @param {RoundScene} scene */
function openHandElement({ round, me }) {
  const player = round.players.find((each) => each.open && each !== me);
  return (
    player?.cards &&
    h(
      "div",
      { class: "open-hand", role: "group", "aria-label": gettext("Open hand") },
      h("span", { class: "badge" }, gettext("Landlord")),
      cardRow(highFirst(player.cards), { wild: round.wild }),
    )
  );
}

/** The viewer sits nearest, and turns go round anticlockwise. @param {RoundScene} scene */
function seatsElement(scene) {
  const { players } = scene.round;
  const sides = [["top"], ["right", "left"], ["right", "top", "left"]][players.length - 2];
  const nearest = scene.me ? players.indexOf(scene.me) : 0;
  const seats = ["near", ...sides].map((side, turn) =>
    seatElement(scene, players[(nearest + turn) % players.length], side),
  );
  return h(
    "div",
    { class: `felt ddz-seats of-${players.length}`, "data-key": roundKey(scene) },
    seats,
    ownCountElement(scene),
  );
}

/** @type {import("../index.js").Board} */
export const board = {
  drawRound: (scene) =>
    isSettled(scene)
      ? resultElement(scene)
      : [factsElement(scene), openHandElement(scene), seatsElement(scene)],
  waitingText(scene) {
    if (scene.table.phase === "doubling") return gettext("Everyone chooses whether to double");
    const { name } = personOf(scene, playerAt(scene.round, scene.round.waiting_for[0]));
    if (scene.table.phase === "playing") return format(gettext("%(name)s to play"), { name });
    const robbing = scene.round.players.some((player) => player.rob);
    return format(robbing ? gettext("%(name)s may rob") : gettext("%(name)s is bidding"), { name });
  },
  revealPauses: () => [LAST_PLAY_MS],
  cues,
  hatOf,
  verdict,
};
