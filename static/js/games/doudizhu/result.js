/** The end of a Doudizhu round: who won, how the points came about, and what each had left. */

import { cardRow } from "../../cards/card.js";
import { verdictElement } from "../../felt/ending.js";
import { plate, pointsElement, tag } from "../../felt/people.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { hatOf, roleTags } from "./hats.js";
import { factors, highFirst, verdict } from "./words.js";

/** @typedef {import("../../felt/scene.js").RoundScene} RoundScene */

/** @param {string} name @param {string | number} value */
const term = (name, value) => h("li", null, h("b", null, value), " ", h("span", null, name));

/** @param {RoundScene} scene */
function sumElement({ round }) {
  const cap = format(gettext("Capped at ×%(cap)s"), { cap: round.multiplier });
  const doubled = round.players.some((player) => player.double);
  return h(
    "ul",
    { class: "sum", "aria-label": gettext("How the points came about") },
    term(gettext("Stake"), round.stake),
    factors(round).map(([name, factor]) => term(name, `×${factor}`)),
    round.multiplier === 1 && term(gettext("Multiplier"), "×1"),
    round.capped && term(cap, `×${round.multiplier}`),
    term(gettext("Per peasant"), `= ${round.stake * round.multiplier}`),
    doubled && term(gettext("Each who doubled"), "×2"),
  );
}

/** What a player was left with, or went out with. @param {RoundScene["round"]} round @param {{cards: string[] | null}} player */
function cardsOf({ wild, last }, { cards }) {
  if (cards?.length) return cardRow(highFirst(cards), { wild });
  return [cardRow(last.cards, { wild, faces: last.faces }), tag(gettext("Last play"))];
}

/** @param {RoundScene} scene @param {import("../../felt/scene.js").Player} player */
function row(scene, player) {
  return h(
    "li",
    { class: `result-row${player === scene.me ? " mine" : ""}` },
    plate(scene, player, hatOf(scene, player), roleTags(scene.round, player)),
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
    h(
      "ol",
      { class: "result" },
      players.map((player) => row(scene, player)),
    ),
  );
}
