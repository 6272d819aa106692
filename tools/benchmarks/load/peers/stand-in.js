// The game that the peers serve: Doudizhu's deal and order of turns. Any cards that a player
// holds count as a play, so it does less work than the real rules.

import { faceRank } from "../player.js";

export const SEATS = [0, 1, 2];
const NAMES = ["Ann", "Bo", "Cy"];
const HAND_SIZE = 17;
const KINDS = [null, "single", "pair", "trio", "bomb"];

export const DECK = [..."3456789TJQKA2"]
  .flatMap((face) => [..."SHCD"].map((suit) => face + suit))
  .concat("BJ", "RJ");

const sorted = (cards) => cards.sort((one, other) => faceRank(one) - faceRank(other));

export function newTable() {
  return { scores: [0, 0, 0], wins: [0, 0, 0], number: 0, phase: "done", turn: 0, round: null };
}

export function deal(table, shuffled) {
  const landlord = table.number++ % SEATS.length;
  const hands = SEATS.map((seat) => shuffled.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE));
  const bottom = shuffled.slice(SEATS.length * HAND_SIZE);
  hands[landlord].push(...bottom);
  table.phase = "playing";
  table.turn = landlord;
  table.round = {
    hands: hands.map(sorted),
    landlord,
    bottom,
    last: null,
    latest: [null, null, null],
    played: "",
  };
}

/** No cards are a pass. False if the seat does not hold them. */
export function play(table, seat, cards) {
  const round = table.round;
  const hand = round.hands[seat];
  if (!cards.every((card) => hand.includes(card))) return false;
  const laid = { cards, kind: KINDS[cards.length] };
  round.hands[seat] = hand.filter((card) => !cards.includes(card));
  round.latest[seat] = laid;
  round.played += cards.join("");
  table.turn = (seat + 1) % SEATS.length;
  if (cards.length) round.last = { seat, ...laid };
  else if (round.last.seat === table.turn) round.last = null;
  if (cards.length === hand.length) {
    table.phase = "done";
    table.scores[seat] += 2;
    table.wins[seat] += 1;
  }
  return true;
}

/** `padding` stands for the fields that Paizhuo has and this game lacks. One string costs least. */
export function viewFor(table, seat, padding) {
  const { round, phase } = table;
  const moves = phase === "done" ? ["deal"] : round.last ? ["play", "pass"] : ["play"];
  return {
    table: {
      phase,
      members: SEATS.map((each) => ({
        id: `m${each + 1}`,
        name: NAMES[each],
        seat: each,
        score: table.scores[each],
        wins: table.wins[each],
        bot: false,
        auto: false,
      })),
      round: round && {
        number: table.number,
        waiting_for: [table.turn],
        players: SEATS.map((each) => ({
          seat: each,
          member: `m${each + 1}`,
          count: round.hands[each].length,
          cards: null,
          points: null,
          last: round.latest[each],
        })),
        landlord: round.landlord,
        bottom: round.bottom,
        last: round.last,
        played: round.played,
      },
      padding,
    },
    you: {
      member: `m${seat + 1}`,
      seat,
      hand: round ? round.hands[seat] : [],
      actions: seat === table.turn ? moves.map((type) => ({ type })) : [],
    },
  };
}
