/** A Niu table in small. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { isSettled, kindName } from "../../shared/board/scene.js";
import { board } from "./board.js";
import { ranked } from "./words.js";
import { splitElement } from "./worth.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("./types.js").Player} Player */

/** Matches the kinds below Niu Niu. */
const ORDINARY = /^(none|niu\d)$/;

/** At the end every hand is in the view at once, but the table turns them over one by one. @param {RoundScene} scene */
const shownHands = ({ round, unrevealed }) =>
  unrevealed > 0 ? [] : round.players.filter((player) => player.cards);

/** @param {RoundScene} scene @param {Player} player @returns {import("../../shared/board/game-types.js").Shown} */
const shownHand = ({ round }, player) => ({
  player,
  cards: splitElement(player.cards ?? [], player),
  // Two groups take the room of about two more cards.
  count: 7,
  text: kindName(round, player.kind),
});

/** @type {import("./types.js").Tile} */
export const tile = {
  leadName: () => gettext("Banker"),
  leadSeat: (round) => round.banker,
  mark(scene, player) {
    if (shownHands(scene).includes(player)) {
      return h("b", { class: "tile-mark" }, kindName(scene.round, player.kind));
    }
    const stake = player.seat === scene.round.banker ? player.grab : player.bet;
    return (stake ?? 0) > 0 && h("span", { class: "tile-mark" }, `×${stake}`);
  },
  markWidth: 4,
  shown: (scene) => (isSettled(scene) ? shownHand(scene, ranked(scene.round)[0]) : null),
  caption: (scene) =>
    scene.unrevealed > 0 ? gettext("Who has the best hand?") : board.waitingText(scene),
  highlights: (scene) =>
    shownHands(scene)
      .filter(({ kind }) => !ORDINARY.test(known(kind)))
      .map((player) => ({
        key: String(player.seat),
        title: kindName(scene.round, player.kind),
        shown: shownHand(scene, player),
        sound: "flourish",
      })),
};
