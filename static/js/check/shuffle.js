/** The deal of docs/fair-deal.md, worked out again. It has to agree with game/shuffle.py. */

import { fromHex, sha256, toHex } from "./sha256.js";

/**
 * @typedef {import("../lib/protocol.js").Rules} Rules
 * @typedef {import("../lib/protocol.js").Cut} Cut
 * @typedef {{game: string, rules: Rules, secret: string, cuts: Cut[],
 *   players: {seat: number}[]}} Revealed An ended round, from a view or from its record.
 * @typedef {{cards: string[], decks: number, hand: number, bottom: number}} Layout
 */

/** @param {string} letter */
const suit = (letter) => [..."A23456789TJQK"].map((face) => face + letter);
const DECK = [...suit("S"), "BJ", "RJ", ...suit("C"), ...suit("D"), ...suit("H")];

/** @type {Record<string, (rules: Rules) => Layout>} */
const LAYOUTS = {
  niu: ({ jokers, decks = 1 }) => ({
    cards: DECK.filter((card) => jokers || card[1] !== "J"),
    decks: Number(decks),
    hand: 5,
    bottom: 0,
  }),
  doudizhu: ({ players }) =>
    players === 4
      ? { cards: DECK, decks: 2, hand: 25, bottom: 8 }
      : {
          cards: DECK.filter((card) => players !== 2 || !"34".includes(card[0])),
          decks: 1,
          hand: 17,
          bottom: 3,
        },
};

/** @param {string} secret */
export const commitmentTo = (secret) => toHex(sha256(fromHex(secret)));

/**
 * @param {string} secret
 * @param {Cut[]} cuts
 * @returns {(limit: number) => number} Draws evenly from 0 to `limit - 1`.
 */
function openStream(secret, cuts) {
  const inOrder = [...cuts].sort((one, other) => one.seat - other.seat);
  const joined = inOrder.flatMap((cut) => [cut.seat, ...fromHex(cut.entropy)]);
  const input = new Uint8Array(36);
  input.set(sha256([...fromHex(secret), ...joined]));
  let position = 0;

  function nextWord() {
    new DataView(input.buffer).setUint32(32, Math.floor(position / 8));
    return new DataView(sha256(input).buffer).getUint32(4 * (position++ % 8));
  }

  return (limit) => {
    let word = nextWord();
    while (word >= 2 ** 32 - (2 ** 32 % limit)) word = nextWord();
    return word % limit;
  };
}

/**
 * @param {Revealed} round
 * @returns {{hands: Record<number, string[]>, bottom: string[], first: number, wild: string}}
 *   `first` and `wild` are Doudizhu's draws, whether or not the rules use them.
 */
export function dealAgain({ game, rules, secret, cuts, players }) {
  const layout = LAYOUTS[game](rules);
  const deck = Array.from({ length: layout.decks }, () => layout.cards).flat();
  const below = openStream(secret, cuts);
  for (let index = deck.length - 1; index > 0; index--) {
    const other = below(index + 1);
    [deck[index], deck[other]] = [deck[other], deck[index]];
  }

  const seats = players.map((player) => player.seat).sort((one, other) => one - other);
  const dealt = deck.slice(0, seats.length * layout.hand);
  const hands = seats.map((seat, turn) => [
    seat,
    dealt.filter((_card, index) => index % seats.length === turn),
  ]);
  const faces = [..."3456789TJQKA2"].filter((face) => deck.includes(`${face}S`));
  return {
    hands: Object.fromEntries(hands),
    bottom: deck.slice(deck.length - layout.bottom),
    first: seats[below(seats.length)],
    wild: faces[below(faces.length)],
  };
}
