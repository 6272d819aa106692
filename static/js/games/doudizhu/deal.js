/** How Doudizhu is dealt, for the check of the deal. It has to agree with game/doudizhu/. */

/** @type {import("../../check/shuffle.js").Dealing} */
export const dealing = {
  layout: ({ players }, deck) =>
    players === 4
      ? { cards: deck, decks: 2, hand: 25, bottom: 8 }
      : {
          cards: deck.filter((card) => players !== 2 || !"34".includes(card[0])),
          decks: 1,
          hand: 17,
          bottom: 3,
        },

  // Both are drawn here whether or not the rules use them.
  draw(below, seats, cards) {
    const faces = [..."3456789TJQKA2"].filter((face) => cards.includes(`${face}S`));
    return { first: seats[below(seats.length)], wild: faces[below(faces.length)] };
  },

  shown: ({ rules, landlord, bottom, wild }) => ({
    bottom,
    bottomSeat: landlord,
    draws: { first: rules.landlord === "random" ? landlord : null, wild },
  }),
};
