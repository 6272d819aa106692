/** A Niu table on the TV: in small, and what the featured one has that a phone has not. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { isSettled, kindName } from "../../shared/board/scene.js";
import { board } from "./board.js";
import { paymentsElement } from "./payments.js";
import { betText } from "./words.js";

/** Matches the kinds below Niu Niu. */
const ORDINARY = /^(none|niu\d)$/;

/** @type {import("./types.js").Tile} */
export const tile = {
  leadName: () => gettext("Banker"),
  leadSeat: (round) => round.banker,
  mark: (_scene, { bet }) => bet !== null && h("small", { class: "tile-mark" }, betText(bet)),
  markWidth: 3,
  caption: (scene) =>
    scene.unrevealed > 0 ? gettext("Who has the best hand?") : board.waitingText(scene),
  highlights: (scene) =>
    (isSettled(scene) ? scene.round.players : [])
      .filter(({ kind }) => !ORDINARY.test(known(kind)))
      .map((player) => ({
        key: String(player.seat),
        title: kindName(scene.round, player.kind),
        player,
      })),
  // Hands that are shown early stay face down, so that all are turned at the end, the best last.
  withSuspense: (round) => ({
    ...round,
    players: round.players.map((player) => ({ ...player, cards: null })),
  }),
  drawFeatured(scene) {
    const felt = /** @type {HTMLElement} */ (board.drawRound(scene));
    if (isSettled(scene)) felt.querySelector(".niu-headline")?.append(paymentsElement(scene));
    return felt;
  },
};
