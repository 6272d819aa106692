/** The strip above the table: bottom cards, wild face, multiplier and the card counter. */

import { h, svg } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { cardRow } from "../../shared/cards/card.js";
import { faceName, isChinese } from "../../shared/cards/names.js";
import { MARKS } from "../../shared/cards/shapes.js";
import { factors, forcedText, handicapText, wildText } from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

/**
 * Counts the cards of each face, high to low, that are neither played nor in the viewer's hand.
 * @param {RoundScene} scene
 * @returns {[string, number][]}
 */
function unseenFaces({ round, you }) {
  const seen = [...(round.played.match(/../g) ?? []), ...you.hand];
  return [...round.deck.faces].reverse().map((face) => {
    const dealt = round.deck.decks * ("BR".includes(face) ? 1 : 4);
    return [face, dealt - seen.filter((card) => card[0] === face).length];
  });
}

/** The jokers go by what their cards show: 大 and 小, or the sun and the moon. @param {string} face */
function faceMark(face) {
  if (!"BR".includes(face)) return faceName(face);
  if (isChinese()) return face === "R" ? "大" : "小";
  return svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: MARKS[`${face}J`] }));
}

/** @param {RoundScene} scene */
function counterElement(scene) {
  const cells = unseenFaces(scene).map(([face, count]) =>
    h(
      "li",
      {
        class: `face${count ? "" : " gone"}${scene.round.wilds.includes(face) ? " wild" : ""}`,
        "data-key": face,
      },
      h("b", { "aria-hidden": true }, faceMark(face)),
      h("span", { class: "visually-hidden" }, `${faceName(face)}: `),
      h("span", { class: "face-count" }, count),
    ),
  );
  return h("ul", { class: "counter", "aria-label": gettext("Cards still out") }, cells);
}

/** @param {RoundScene} scene */
function multiplierElement({ round }) {
  const stake = round.stake ?? Math.max(0, ...round.players.map((player) => player.bid ?? 0));
  const reasons = [
    stake > 0 && `${gettext("Stake")} ${stake}`,
    ...factors(round).map(([name, factor]) => `${name} ×${factor}`),
    round.capped && gettext("Capped"),
  ];
  return h(
    "div",
    { class: "multiplier" },
    h(
      "span",
      { class: "reasons" },
      reasons.map((reason) => reason && h("span", null, reason)),
    ),
    h("span", { class: "visually-hidden" }, gettext("Multiplier")),
    h("b", { "data-key": round.multiplier }, `×${round.multiplier}`),
  );
}

/** @param {RoundScene["round"]} round */
export const bottomElement = ({ bottom, deck, wilds }) =>
  h(
    "div",
    { class: `bottom of-${deck.bottom}`, role: "group", "aria-label": gettext("Bottom cards") },
    cardRow(bottom ?? Array(deck.bottom).fill(null), { wild: wilds }),
  );

/** @param {RoundScene} scene */
export function factsElement(scene) {
  const { wilds, handicap, forced, played } = scene.round;
  return h(
    "div",
    { class: "facts" },
    // Until the first play they lie in the centre.
    played && bottomElement(scene.round),
    h(
      "div",
      { class: "round-rules" },
      wilds && h("span", { class: "round-rule" }, wildText(wilds)),
      handicap > 0 && h("span", { class: "round-rule" }, handicapText(scene.round)),
    ),
    multiplierElement(scene),
    // Until the first play the counter has little to say, and the explanation takes its place.
    forced && !played
      ? h("p", { class: "forced" }, forcedText())
      : scene.table.settings.counter && counterElement(scene),
  );
}
