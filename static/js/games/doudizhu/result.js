/** The end of a Doudizhu round: who won, how the points came about, and what each had left. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { verdictElement } from "../../shared/board/ending.js";
import { playerLabel, pointsElement, tag } from "../../shared/board/people.js";
import { playerAt } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { hatOf, roleTags } from "./hats.js";
import { doubleFactor, factors, forcedText, handicapText, highFirst, verdict } from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

/** @param {string} name @param {string | number} value */
const term = (name, value) => h("li", null, h("b", null, value), " ", h("span", null, name));

/** @param {RoundScene["round"]} round */
function multiplierTerms(round) {
  if (round.capped) return term(gettext("Multiplier, capped"), `×${round.multiplier}`);
  if (round.multiplier === 1) return term(gettext("Multiplier"), "×1");
  return factors(round).map(([name, factor]) => term(name, `×${factor}`));
}

/**
 * Returns one peasant for each doubling factor that was chosen, the lowest factor first.
 * @param {RoundScene["round"]} round
 */
function peasantsOf(round) {
  const peasants = round.players.filter((player) => player.seat !== round.landlord);
  const byFactor = new Map(peasants.map((player) => [doubleFactor(player.double), player]));
  return [...byFactor].sort(([one], [other]) => one - other).map(([, player]) => player);
}

/** @param {{points: number | null}} [player] */
const amountOf = (player) => Math.abs(player?.points ?? 0);

/** Draws the factors whose product is what a peasant won or paid. @param {RoundScene} scene */
function sumElement({ round }) {
  const [peasant] = peasantsOf(round);
  /** @type {(name: string, player: import("./types.js").Player) => HTMLElement | null} */
  const doubling = (name, { double }) => (double ? term(name, `×${doubleFactor(double)}`) : null);
  return h(
    "ul",
    { class: "sum", "aria-label": gettext("How the points came about") },
    term(gettext("Stake"), known(round.stake)),
    multiplierTerms(round),
    doubling(gettext("Landlord doubled"), playerAt(round, known(round.landlord))),
    doubling(gettext("Peasant doubled"), peasant),
    term(gettext("Per peasant"), `= ${amountOf(peasant)}`),
  );
}

/** Draws notes on whatever the factors do not explain. @param {RoundScene} scene */
function notesElement({ round }) {
  const [, ...bolder] = peasantsOf(round);
  const uncapped = factors(round).map(([name, factor]) => `${name} ×${factor}`);
  const notes = [
    ...bolder.map((peasant) =>
      format(
        peasant.double === true
          ? gettext("A peasant who doubled: %(points)s")
          : gettext("A peasant who super doubled: %(points)s"),
        { points: amountOf(peasant) },
      ),
    ),
    round.capped &&
      format(gettext("Before the cap: %(factors)s"), { factors: uncapped.join(" · ") }),
    round.handicap > 0 && handicapText(round),
    round.forced && forcedText(),
  ];
  return notes.map((note) => note && h("p", { class: "result-note" }, note));
}

/**
 * Draws the cards that a player was left with, or the play with which they went out.
 * @param {RoundScene["round"]} round
 * @param {{cards: string[] | null}} player
 */
function cardsOf({ wilds: wild, last }, { cards }) {
  if (cards?.length) return cardRow(highFirst(cards), { wild });
  const play = known(last);
  return [cardRow(play.cards, { wild, faces: play.faces }), tag(gettext("Last play"))];
}

/** @param {RoundScene} scene @param {import("./types.js").Player} player */
function row(scene, player) {
  return h(
    "li",
    { class: `result-row${player === scene.me ? " mine" : ""}` },
    playerLabel(scene, player, hatOf(scene, player), roleTags(scene.round, player)),
    pointsElement(player.points ?? 0, "result-points"),
    h("div", { class: "result-cards" }, cardsOf(scene.round, player)),
  );
}

/** @param {RoundScene} scene */
export function resultElement(scene) {
  const players = [...scene.round.players].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return h(
    "div",
    { class: "ddz-result felt" },
    verdictElement(scene, verdict(scene)),
    sumElement(scene),
    notesElement(scene),
    h(
      "ol",
      { class: "result" },
      players.map((player) => row(scene, player)),
    ),
  );
}
