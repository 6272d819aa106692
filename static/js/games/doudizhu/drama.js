/** What makes a round of Doudizhu worth watching, going by what everyone can see. */

import { board } from "./board.js";
import { cardsLeftText, cardsToGo, sideName } from "./words.js";

/** @typedef {import("./types.js").Round} Round */

const LAST_CARDS = 3;
const HIGH_MULTIPLIER = 4;

/** @param {Round} round @param {Round["players"]} players */
const fewestToGo = (round, players) => Math.min(...players.map((one) => cardsToGo(round, one)));

/** @type {import("./types.js").Drama} */
export const drama = {
  tension(round) {
    const toGo = fewestToGo(round, round.players);
    const tension = 1.5 * Math.log2(round.multiplier) + (toGo <= LAST_CARDS ? 5 : 2 - toGo / 8);
    if (toGo <= LAST_CARDS) return { tension, thrill: "climax" };
    return { tension, thrill: round.multiplier >= HIGH_MULTIPLIER ? "stakes" : null };
  },
  revealMs: (round) => board.revealPauses(round)[0],
  replayWorth(round) {
    const losers = round.players.filter(({ points }) => (points ?? 0) < 0);
    return round.conceded ? 0 : 1 + Math.log2(round.multiplier) + 4 / fewestToGo(round, losers);
  },
  sideName,
  hasWon: (round, side) => round.winner === side,
  holdingText: (player) => cardsLeftText(player.count),
};
