/** A Doudizhu table in small. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { kindName } from "../../shared/board/scene.js";
import { isNearlyOut, playText } from "./words.js";

/** @type {import("./types.js").Tile} */
export const tile = {
  leadName: () => gettext("Landlord"),
  leadSeat: (round) => round.landlord,
  mark: ({ round }, player) =>
    h(
      "span",
      { class: `tile-count${isNearlyOut(round, player) ? " nearly-out" : ""}` },
      h("b", null, player.count),
      // Translators: follows the number of cards that a player holds.
      h("small", null, " ", ngettext("card", "cards", player.count)),
    ),
  markWidth: 3.2,
  caption({ table, round }) {
    if (round.last)
      return format(gettext("To beat: %(play)s"), { play: playText(round, round.last) });
    if (table.phase === "bidding") return gettext("Bidding for landlord");
    if (table.phase === "doubling") return gettext("Choosing to double");
    return round.played ? gettext("A new trick") : gettext("The landlord leads");
  },
  note: ({ round }) => round.multiplier > 1 && `${gettext("Points")} ×${round.multiplier}`,
  // Each player's latest turn counts, so a bomb is seen even if the next turn came with it.
  highlights: ({ round }) =>
    round.players
      .filter(({ last }) => last?.kind === "bomb" || last?.kind === "rocket")
      .map((player) => ({
        key: `${player.seat} ${player.count}`,
        title: kindName(round, player.last?.kind),
        player,
      })),
};
