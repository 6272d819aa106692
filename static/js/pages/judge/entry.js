/** The hands that have been tapped in, and the card that the keypad acts on. It holds no rule. */

/** @typedef {{cards: string[], wild_faces: string, wild_count: number, hand_size: number | null,
 *   most_hands: number}} Deck */

/**
 * A card is spelled as in the protocol, or is only its face until it is given a suit.
 * @param {Deck} deck
 */
export function createEntry(deck) {
  /** @type {string[][]} */
  let hands = [[]];
  let current = 0;
  let chosen = -1;

  /** @param {string[]} hand */
  const isFull = (hand) => hand.length === deck.hand_size;
  /** @type {(cards: string[], start: string) => number} */
  const countOf = (cards, start) => cards.filter((card) => card.startsWith(start)).length;
  /** @param {string} start A face, or a whole card. */
  const isLeft = (start) => countOf(hands.flat(), start) < countOf(deck.cards, start);
  const chosenCard = () => hands[current][chosen];
  const hasRoom = () => hands.length < deck.most_hands || hands.some((hand) => hand.length === 0);

  /** @type {(hand: number, card?: number) => void} */
  function choose(hand, card = hands[hand].length - 1) {
    current = hand;
    chosen = card;
  }

  function openHand() {
    if (!hands.some((hand) => hand.length === 0)) hands.push([]);
    choose(hands.findIndex((hand) => hand.length === 0));
  }

  return {
    hands: () => hands,
    current: () => current,
    chosen: () => chosen,
    choose,
    chosenCard,
    openHand,
    canOpenHand: () => hasRoom() && hands[current].length > 0,
    /** @param {string[]} hand */
    isComplete: (hand) => (deck.hand_size ? isFull(hand) : hand.length > 0),

    /** @param {string} key A face or a joker. */
    canAdd: (key) => isLeft(key) && (!isFull(hands[current]) || hasRoom()),
    /** @param {string} key */
    add(key) {
      if (isFull(hands[current])) openHand();
      chosen = hands[current].push(key) - 1;
    },

    /** @param {string} suit */
    canSuit: (suit) =>
      Boolean(chosenCard()) && (chosenCard()[1] === suit || isLeft(chosenCard()[0] + suit)),
    /**
     * Gives the chosen card a suit, or takes the suit off if the card has it already.
     * @param {string} suit
     */
    setSuit(suit) {
      const [face, had] = chosenCard();
      hands[current][chosen] = had === suit ? face : face + suit;
    },

    canErase: () => hands.length > 1 || hands[0].length > 0,
    /** Takes the chosen card away, or the hand itself once it is empty. */
    erase() {
      if (hands[current].length > 0) hands[current].splice(chosen, 1);
      else hands.splice(current, 1);
      choose(Math.min(current, hands.length - 1));
    },

    /** Keeps what another deck can also supply. @param {string[][]} earlier */
    refill(earlier) {
      hands = [];
      for (const hand of earlier) {
        const kept = hands[hands.push([]) - 1];
        for (const card of hand) if (isLeft(card) && isLeft(card[0])) kept.push(card);
      }
      choose(hands.length - 1);
    },
  };
}

/** @typedef {ReturnType<typeof createEntry>} Entry */
