/** How Doudizhu is dealt, for the check of the deal. It has to agree with game/doudizhu/dealing.py. */

import { shuffle } from "../../shared/fair-deal/shuffle.js";

const NEW_PILE_ODDS = 3;

/** @type {import("../../shared/fair-deal/shuffle.js").HandOut} */
function inClumps(shuffled, players, size, below) {
  /** @type {string[][]} */
  const piles = [];
  /** @type {Record<string, string[]>} By face. */
  const latest = {};
  for (const card of shuffled) {
    if (below(NEW_PILE_ODDS) === 0 || !latest[card[0]]) {
      latest[card[0]] = [];
      piles.push(latest[card[0]]);
    }
    latest[card[0]].push(card);
  }
  const deck = shuffle(piles, below).flat();
  const stretches = Array.from({ length: players }, (_hand, at) =>
    deck.slice(at * size, (at + 1) * size),
  );
  return { deck, hands: shuffle(stretches, below) };
}

/** @type {import("../../shared/fair-deal/shuffle.js").Dealing} */
export const dealing = {
  layout: (rules, deck) => ({
    cards: deck.filter((card) => rules.players !== 2 || !"34".includes(card[0])),
    ...(rules.players === 4
      ? { decks: 2, hand: 25, bottom: 8 }
      : { decks: 1, hand: 17, bottom: 3 }),
    handOut: rules.shuffle === "clumped" ? inClumps : undefined,
  }),

  // Every random draw is made, whether or not the rules use it.
  draw(below, seats, cards) {
    const faces = [..."3456789TJQKA2"].filter((face) => cards.includes(`${face}S`));
    const first = seats[below(seats.length)];
    const [wild] = faces.splice(below(faces.length), 1);
    return { first, wild, second_wild: faces[below(faces.length)] };
  },

  shown(round) {
    const { rules, landlord, bottom, wild, second_wild } =
      /** @type {import("./types.js").Round} */ (round);
    const first = rules.landlord === "random" ? landlord : null;
    return { bottom, bottomSeat: landlord, draws: { first, wild, second_wild } };
  },
};
