/** The honours of an evening or a match in words, for the podium and the picture. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { plain, signed } from "../../lib/points.js";

/**
 * @typedef {{member: string, name: string, score: number, place: number, final?: number, average?: number}} Placing
 * @typedef {{type: string, members: string[], value?: number, game?: string, kind?: string, of?: number}} Honour
 * @typedef {{title: string, match: number | null, final: boolean, began: number, rounds: number, games: string[],
 *   players: Placing[], honours: Honour[]}} Results The body of results.json.
 */

/**
 * Returns the query for results.json that names a match on its podium, or else the present evening.
 * @param {import("../../lib/protocol.js").Table} table
 */
export const resultsQuery = ({ match }) => (match?.on_podium ? `match=${match.number}` : "");

/**
 * Returns an honour's name, and what earned it.
 * @param {Honour} honour
 * @returns {[string, string]}
 */
function texts({ type, value = 0, game = "", kind = "", of }) {
  const values = { points: signed(value), score: plain(value), count: value, of };
  switch (type) {
    case "best_play":
      return [gettext("Best play"), format(gettext("%(points)s in a deal"), values)];
    case "biggest_win":
      return [gettext("Biggest win"), format(gettext("%(points)s in a deal"), values)];
    case "worst_cards":
      return [gettext("Worst cards"), format(gettext("Worth %(score)s"), values)];
    case "poor_hands": {
      const poor =
        game === "niu"
          ? gettext("No niu in %(count)s of %(of)s")
          : gettext("No joker in %(count)s of %(of)s");
      return [gettext("Worst cards"), format(poor, values)];
    }
    case "best_hand":
      return [gettext("Best hand"), games[game].kinds[kind]];
    case "most_bombs":
      return [
        gettext("Most bombs"),
        format(ngettext("%(count)s bomb", "%(count)s bombs", value), values),
      ];
    default:
      return [gettext("Biggest comeback"), format(gettext("Up from %(score)s"), values)];
  }
}

/** @param {Results} results */
export const honourLines = ({ honours, players }) =>
  honours.map((honour) => {
    const [label, detail] = texts(honour);
    return { label, detail, people: players.filter((one) => honour.members.includes(one.member)) };
  });
