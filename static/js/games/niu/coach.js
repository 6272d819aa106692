/** Niu for a learner: what the rules allow at each step. */

import { format, gettext } from "../../lib/i18n.js";
import { isSettled, kindName } from "../../shared/board/scene.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

/** An ace counts 1, and 10, J, Q and K count 10. @param {string} card */
const countOf = (card) => "A23456789".indexOf(card[0]) + 1 || 10;

/** Writes the cards as a sum, such as "7 + 3 + 10 = 20". @param {string[]} cards */
function sumOf(cards) {
  const counts = cards.map(countOf);
  return `${counts.join(" + ")} = ${counts.reduce((sum, count) => sum + count)}`;
}

/** Explains what the learner's own hand is worth. @param {RoundScene} scene */
function ownHand({ round, you }) {
  const kind = kindName(round, you.kind);
  if (you.kind === "none") {
    return gettext(
      "No three of your cards add up to 10, 20 or 30, so you have no niu: the lowest kind of hand.",
    );
  }
  // The sums are shown only where each card counts as printed.
  if (!you.split || you.jokers || you.split.swapped?.length)
    return format(gettext("Your hand is %(kind)s."), { kind });
  return format(
    gettext("%(three)s makes a niu. The other two, %(two)s, count by their last digit: %(kind)s."),
    { three: sumOf(you.split.three), two: sumOf(you.split.two), kind },
  );
}

/** @param {RoundScene} scene */
function lesson(scene) {
  const { table, round, me } = scene;
  if (table.phase === "grabbing") {
    return gettext(
      "The highest grab is the banker, who plays against everyone. A grab multiplies wins and losses. Tap the bulb for your odds.",
    );
  }
  if (table.phase === "betting") {
    return me?.seat === round.banker
      ? gettext("You are the banker. The others are betting, and each hand will meet yours.")
      : gettext(
          "You play against the banker alone, for your bet. Three cards that add up to 10, 20 or 30 make a niu. Tap the bulb for your odds.",
        );
  }
  if (!me?.shown && table.phase !== "done") {
    return gettext(
      "Turn your cards over, then tap Show. Three that add up to 10, 20 or 30 make a niu. A counts 1, and J, Q, K count 10.",
    );
  }
  const order = gettext("From low to high: no niu, Niu 1 to Niu 9, Niu Niu.");
  return isSettled(scene) ? `${ownHand(scene)} ${order}` : ownHand(scene);
}

/** @type {import("./types.js").Coach} */
export const coach = { lesson };
