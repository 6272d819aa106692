/** The order in which a hand is held. */

import { highFirst } from "./words.js";

/**
 * Orders a hand from high to low, with the wilds first because they go with any face.
 * @param {string[]} hand
 * @param {string} wilds
 */
export const asHeld = (hand, wilds) =>
  highFirst([
    ...hand.filter((card) => !wilds.includes(card[0])),
    ...hand.filter((card) => wilds.includes(card[0])),
  ]);

/**
 * Sorts the hand into the server's groups, leaving out cards that have been played.
 * @param {string[]} hand
 * @param {string} wilds
 * @param {string[]} groups The faces of each.
 * @returns {string[][]} The wilds and any new cards come first. All pairs are one group, and so are
 *   all single cards.
 */
export function inGroups(hand, wilds, groups) {
  const left = asHeld(hand, wilds);
  /** @type {string[][]} */
  const taken = [];
  groups.forEach((faces, place) => {
    const cards = [...faces].reverse().flatMap((face) => {
      const found = left.findIndex((card) => card[0] === face);
      return found < 0 ? [] : left.splice(found, 1);
    });
    const before = groups[place - 1];
    const isLoose = (/** @type {string} */ each) => each.length <= 2 && new Set(each).size === 1;
    if (before?.length === faces.length && isLoose(faces) && isLoose(before)) {
      taken[taken.length - 1].push(...cards);
    } else taken.push(cards);
  });
  return [left, ...taken].filter((cards) => cards.length > 0);
}
