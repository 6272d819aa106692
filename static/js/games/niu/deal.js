/** How Niu is dealt, for the check of the deal. It has to agree with game/niu/. */

/** @type {import("../../shared/fair-deal/shuffle.js").Dealing} */
export const dealing = {
  layout: ({ jokers, decks = 1 }, deck) => ({
    cards: deck.filter((card) => jokers || card[1] !== "J"),
    decks: Number(decks),
    hand: 5,
    bottom: 0,
  }),
};
