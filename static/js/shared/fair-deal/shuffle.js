/** The deal of docs/fair-deal.md, worked out again. It has to agree with game/shuffle.py. */

import { fromHex, sha256, toHex } from "./sha256.js";

/**
 * @typedef {import("../../lib/protocol.js").Rules} Rules
 * @typedef {import("../../lib/protocol.js").Cut} Cut
 * @typedef {{game: string, rules: Rules, secret: string, cuts: Cut[],
 *   players: {seat: number}[]}} Revealed An ended round, from a view or from its record.
 * @typedef {(limit: number) => number} Below Draws evenly from 0 to `limit - 1`.
 * @typedef {(deck: string[], players: number, size: number, below: Below) =>
 *   {deck: string[], hands: string[][]}} HandOut The bottom cards come off the end of its `deck`.
 * @typedef {{cards: string[], decks: number, hand: number, bottom: number, handOut?: HandOut}} Layout
 * @typedef {Record<string, unknown>} Draws What is left to chance after the shuffle, by name.
 * @typedef {{bottom?: string[] | null, bottomSeat?: number | null, draws?: Draws}} Shown
 *   Whatever a view does not show yet is null. `bottomSeat` has taken the bottom cards in hand.
 *
 * @typedef {object} Dealing A game's own part, from its deal.js.
 * @property {(rules: Rules, deck: string[]) => Layout} layout Given all 54 cards, unshuffled.
 * @property {(below: Below, seats: number[], cards: string[]) => Draws} [draw]
 * @property {(round: import("../../lib/protocol.js").Round) => Shown} [shown] Apart from the hands.
 */

/** @param {string} letter */
const suit = (letter) => [..."A23456789TJQK"].map((face) => face + letter);
const DECK = [...suit("S"), "BJ", "RJ", ...suit("C"), ...suit("D"), ...suit("H")];

/** @param {string} secret */
export const commitmentTo = (secret) => toHex(sha256(fromHex(secret)));

/**
 * @param {string} secret
 * @param {Cut[]} cuts
 * @returns {Below}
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

/** @type {<Item>(items: Item[], below: Below) => Item[]} */
export function shuffle(items, below) {
  const mixed = [...items];
  for (let index = mixed.length - 1; index > 0; index--) {
    const other = below(index + 1);
    [mixed[index], mixed[other]] = [mixed[other], mixed[index]];
  }
  return mixed;
}

/** @type {HandOut} */
function oneAtATime(deck, players, size) {
  const dealt = deck.slice(0, players * size);
  const hands = Array.from({ length: players }, (_hand, turn) =>
    dealt.filter((_card, index) => index % players === turn),
  );
  return { deck, hands };
}

/**
 * @param {Revealed} round
 * @param {Dealing} dealing
 * @returns {{hands: Record<number, string[]>, bottom: string[], draws: Draws}}
 */
export function dealAgain({ rules, secret, cuts, players }, dealing) {
  const layout = dealing.layout(rules, DECK);
  const cards = Array.from({ length: layout.decks }, () => layout.cards).flat();
  const below = openStream(secret, cuts);
  const seats = players.map((player) => player.seat).sort((one, other) => one - other);
  const handOut = layout.handOut ?? oneAtATime;
  const { deck, hands } = handOut(shuffle(cards, below), seats.length, layout.hand, below);
  return {
    hands: Object.fromEntries(seats.map((seat, turn) => [seat, hands[turn]])),
    bottom: deck.slice(deck.length - layout.bottom),
    draws: dealing.draw?.(below, seats, layout.cards) ?? {},
  };
}
