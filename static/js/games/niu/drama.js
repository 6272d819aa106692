/** What makes a round of Niu worth watching, going by what everyone can see. */

import { playerAt } from "../../shared/board/scene.js";
import { board } from "./board.js";

const HIGH_STAKE = 12;

/** @type {import("./types.js").Drama} */
export const drama = {
  tension({ players, banker }) {
    const grab = players.find(({ seat }) => seat === banker)?.grab || 1;
    const stake = grab * Math.max(1, ...players.map(({ bet }) => bet ?? 0));
    const tension = Math.log2(stake) / 2;
    if (players.some(({ shown }) => shown)) return { tension: tension + 2, thrill: "climax" };
    return { tension, thrill: stake >= HIGH_STAKE ? "stakes" : null };
  },
  revealMs: (round) => board.revealPauses(round).reduce((sum, pause) => sum + pause, 0),
  sideName: (round, seat) => playerAt(round, Number(seat)).name,
  hasWon: (round, seat) => playerAt(round, Number(seat)).place === 1,
};
