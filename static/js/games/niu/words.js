/** What is said at a Niu table. */

import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { playerAt } from "../../shared/board/scene.js";

/** @param {number} grab */
export const grabText = (grab) =>
  grab === 0 ? gettext("No grab") : format(gettext("Grab ×%(grab)s"), { grab });

/** @param {number} bet */
export const betText = (bet) => format(gettext("Bet ×%(bet)s"), { bet });

/**
 * Returns the round's players, from the best hand to the worst.
 * @param {import("./types.js").Round} round
 * @returns {import("./types.js").Player[]}
 */
export const ranked = (round) => known(round.ranking).map((seat) => playerAt(round, seat));

/** @type {import("./types.js").Board["verdict"]} */
export function verdict({ round }) {
  if (round.banker !== null) {
    const others = round.players.filter((player) => player.seat !== round.banker);
    const beaten = others.filter((player) => (player.points ?? 0) < 0).length;
    if (beaten === others.length) return gettext("The banker beats everyone");
    if (beaten === 0) return gettext("The banker loses to everyone");
    return format(gettext("The banker beats %(beaten)s and loses to %(paid)s"), {
      beaten,
      paid: others.length - beaten,
    });
  }
  const names = round.players.filter((player) => player.place === 1).map((player) => player.name);
  return format(gettext("Best hand: %(names)s"), { names: names.join(" · ") });
}
