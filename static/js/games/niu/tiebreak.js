/** Why one of two hands of the same kind won. The server has decided; this only says it. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { kindName } from "../../shared/board/scene.js";
import { shortName } from "../../shared/cards/names.js";

/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("./types.js").Player} Player */

/** @param {Round} round @param {Player} player */
export const decidingCards = (round, { seat }) =>
  round.tiebreaks.flatMap(({ winner, loser, cards }) =>
    cards && [winner, loser].includes(seat) ? [cards[seat === winner ? 0 : 1]] : [],
  );

/**
 * The banker, or else the best hand, may be in many tiebreaks, so each is told on the other's row.
 * @param {Round} round
 * @param {Player} player
 */
export function tiebreakElement(round, player) {
  const tiebreak = round.tiebreaks.find(
    ({ winner, loser }) => (loser === round.banker ? winner : loser) === player.seat,
  );
  if (!tiebreak) return null;
  const [high, low] = tiebreak.cards?.map(shortName) ?? [];
  const kind = kindName(round, player.kind);
  return h(
    "p",
    { class: "tiebreak" },
    h("span", { class: "tiebreak-kind" }, format(gettext("Both %(kind)s:"), { kind }), " "),
    high ? format(gettext("%(high)s beats %(low)s"), { high, low }) : gettext("banker wins a tie"),
  );
}
