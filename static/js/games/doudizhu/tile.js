/** A Doudizhu table in small. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { kindName, playerAt } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { cardsLeftText, isNearlyOut, playText } from "./words.js";

/**
 * @param {import("./types.js").Round} round
 * @param {import("./types.js").Player} player
 * @param {import("./words.js").Play} play
 * @returns {import("../../shared/board/game-types.js").Shown}
 */
const shownPlay = (round, player, play) => ({
  player,
  cards: cardRow(play.cards, { wild: round.wilds, faces: play.faces }),
  count: play.cards.length,
  text: playText(round, play),
});

/** @type {import("./types.js").Tile} */
export const tile = {
  leadName: () => gettext("Landlord"),
  leadSeat: (round) => round.landlord,
  mark: ({ round }, player) =>
    h(
      "b",
      {
        class: `tile-count${isNearlyOut(round, player) ? " nearly-out" : ""}`,
        role: "img",
        "aria-label": cardsLeftText(player.count),
      },
      player.count,
    ),
  markWidth: 2,
  shown: ({ round }) =>
    round.last && shownPlay(round, playerAt(round, round.last.seat), round.last),
  caption({ table }) {
    if (table.phase === "bidding") return gettext("Bidding for landlord");
    return table.phase === "doubling"
      ? gettext("Choosing to double")
      : gettext("The landlord leads");
  },
  note: ({ round }) => round.multiplier > 1 && `×${round.multiplier}`,
  // Each player's latest turn counts, so a bomb is seen even if the next turn came with it.
  highlights: ({ round }) =>
    round.players
      .filter(({ last }) => last?.kind === "bomb" || last?.kind === "rocket")
      .map((player) => ({
        key: `${player.seat} ${player.count}`,
        title: kindName(round, player.last?.kind),
        shown: shownPlay(round, player, known(player.last)),
        sound: "bomb",
      })),
};
