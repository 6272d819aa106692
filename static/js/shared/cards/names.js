/** Cards in words. */

import { format, gettext } from "../../lib/i18n.js";

export const isChinese = () => document.documentElement.lang.startsWith("zh");

/** @param {string} card */
export const isJoker = (card) => card === "BJ" || card === "RJ";

/** @param {string} face One of 3456789TJQKA2, or B or R for a joker. */
export function faceName(face) {
  if (face === "B") return gettext("small joker");
  if (face === "R") return gettext("big joker");
  return face === "T" ? "10" : face;
}

/**
 * @param {string} card
 * @param {{wild?: boolean, as?: string | null}} [marks]
 */
export function cardName(card, { wild = false, as = null } = {}) {
  /** @type {Record<string, string>} */
  const suits = {
    S: gettext("%(face)s of spades"),
    H: gettext("%(face)s of hearts"),
    C: gettext("%(face)s of clubs"),
    D: gettext("%(face)s of diamonds"),
  };
  const face = faceName(card[0]);
  const name = isJoker(card) ? face : format(suits[card[1]], { face });
  if (as) return format(gettext("%(card)s as %(face)s"), { card: name, face: faceName(as) });
  return wild ? format(gettext("%(card)s, wild"), { card: name }) : name;
}

/** @type {Record<string, string>} U+FE0E keeps a phone from drawing a suit as an emoji. */
const SUIT_SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", C: "♣\ufe0e", D: "♦\ufe0e" };

/** Returns a card's short name, such as "Q♠". @param {string} card */
export const shortName = (card) => faceName(card[0]) + (SUIT_SIGNS[card[1]] ?? "");
