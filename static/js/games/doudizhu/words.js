/** What is said at a Doudizhu table. */

import { format, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { kindName } from "../../shared/board/scene.js";
import { faceName } from "../../shared/cards/names.js";

/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("./types.js").Player} Player */
/** @typedef {import("../../lib/wire.js").TurnView} Play */

/**
 * The server sends a hand from low to high, and players hold it from high to low.
 * @param {string[]} cards
 */
export const highFirst = (cards) => [...cards].reverse();

export const keysText = () =>
  gettext(
    "Arrow keys move, Space or a card's own key (0 for a ten) picks, Enter plays, P passes, H gives a hint and Escape clears.",
  );

/** @param {number} count */
export const cardsLeftText = (count) =>
  format(ngettext("%(count)s card left", "%(count)s cards left", count), { count });

/** @param {Round} round */
export const handicapText = ({ handicap }) =>
  format(gettext("Peasant wins at %(count)s left"), { count: handicap });

/** @param {string} faces */
export const wildText = (faces) =>
  format(gettext("Wild %(face)s"), { face: [...faces].map(faceName).join(" ") });

export const forcedText = () => gettext("Nobody bid in three deals, so the landlord was drawn.");

/**
 * Returns how many more cards a player must play to win.
 * @param {Round} round
 * @param {Player} player
 */
export const cardsToGo = (round, player) =>
  player.count - (player.seat === round.landlord ? 0 : round.handicap);

/** @param {Round} round @param {Player} player */
export const isNearlyOut = (round, player) => [1, 2].includes(cardsToGo(round, player));

/** @param {number} bid */
export const bidText = (bid) =>
  bid === 0 ? gettext("No bid") : format(ngettext("%(bid)s pt", "%(bid)s pts", bid), { bid });

/** @param {boolean} yes @param {boolean} calling */
export function robText(yes, calling) {
  if (calling) return yes ? gettext("Call landlord") : gettext("No bid");
  return yes ? gettext("Rob landlord") : gettext("Don't rob");
}

/** @typedef {boolean | number | null} Double A super double is its factor. */

/** @param {Double} choice */
export const doubleFactor = (choice) => (choice === true ? 2 : Number(choice) || 1);

/** @param {Double} choice */
export function doubleText(choice) {
  if (!choice) return gettext("Don't double");
  return choice === true ? pgettext("turn", "Double") : gettext("Super double");
}

/** @param {Double} choice */
export const doubledText = (choice) =>
  choice === true ? pgettext("status", "Doubled") : `${gettext("Super")} ×${choice}`;

/** Returns a player's latest answer in the bidding, in words. @param {Player} player */
export function callText({ bid, rob, calling }) {
  if (bid !== null) return bidText(bid);
  return rob === null ? null : robText(rob, calling);
}

/** Names a play as a player would call it out. @param {Round} round @param {Play} play */
export function playText(round, { cards, kind, faces }) {
  const face = faceName((faces ?? cards[0])[0]);
  if (kind === "single") return face;
  if (kind === "pair") return format(gettext("Pair of %(face)ss"), { face });
  if (kind === "trio") return format(gettext("Three %(face)ss"), { face });
  return kindName(round, kind);
}

/** Returns the range of a long play without its kickers, such as "3–9". @param {Play} play */
export function rangeText({ cards, faces = cards.map((card) => card[0]).join("") }) {
  // The kickers come last. Each face before them occurs as often as the first one does.
  const runs = faces.match(/(.)\1*/g) ?? [];
  const end = runs.findIndex((run) => run.length !== runs[0]?.length);
  const body = (end < 0 ? runs : runs.slice(0, end)).map((run) => faceName(run[0]));
  return body.length > 1 ? `${body[0]}–${body[body.length - 1]}` : body[0];
}

/**
 * Lists what has raised the multiplier, as pairs of a name and a factor.
 * @param {Round} round
 * @returns {[string, number][]}
 */
export function factors(round) {
  /** @type {Record<string, string>} */
  const names = {
    rob: pgettext("factor", "Robs"),
    bomb: pgettext("factor", "Bombs"),
    rocket: pgettext("factor", "Rocket"),
    open_hand: gettext("Open hand"),
    spring: gettext("Spring"),
    reverse_spring: gettext("Reverse spring"),
  };
  return Object.keys(round.factors).map((key) => [names[key], round.factors[key]]);
}

/** @type {import("./types.js").Drama["sideName"]} */
export function sideName(round, side) {
  if (side === "landlord") return gettext("Landlord");
  return round.players.length === 2 ? gettext("Peasant") : gettext("Peasants");
}

/** @type {import("./types.js").Board["verdict"]} */
export function verdict({ round }) {
  if (round.conceded) {
    if (round.winner !== "landlord") return gettext("The landlord gave up");
    return round.players.length === 2
      ? gettext("The peasant gave up")
      : gettext("The peasants gave up");
  }
  if (round.winner === "landlord") return gettext("The landlord wins");
  return round.players.length === 2 ? gettext("The peasant wins") : gettext("The peasants win");
}
