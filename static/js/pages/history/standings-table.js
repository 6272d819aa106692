/** The standings: place, points, wins, rounds as landlord or banker, and the best hand. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { signed, toneOf } from "../../lib/points.js";

/**
 * @param {import("../../shared/charts/score-chart.js").Standings} standings
 * @param {string | null} you
 */
export function standingsTable({ players }, you) {
  if (players.length === 0) {
    return h("p", { class: "chart-empty" }, gettext("Nobody has scored yet."));
  }
  /** @type {(text: string, title?: string) => HTMLElement} */
  const heading = (text, title) => h("th", { scope: "col", title }, text);
  return h(
    "table",
    { class: "standings-table", "aria-label": gettext("Standings") },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        heading("#", gettext("Place")),
        heading(gettext("Player")),
        heading(gettext("Wins")),
        heading(gettext("Landlord / banker"), gettext("Rounds as landlord or banker")),
        heading(gettext("Points")),
      ),
    ),
    h(
      "tbody",
      null,
      players.map((player) => row(player, player.member === you)),
    ),
  );
}

/**
 * @param {import("../../shared/charts/score-chart.js").Standing} player
 * @param {boolean} isYou
 */
function row(player, isYou) {
  const hands = player.best.map(({ game, kind }) => games[game]?.kinds[kind] ?? kind).join(" · ");
  return h(
    "tr",
    { class: isYou ? "standings-you" : null, "aria-current": isYou || null },
    h(
      "td",
      null,
      h("span", { class: "standings-place", "data-place": player.place }, player.place ?? "–"),
    ),
    h(
      "th",
      { scope: "row" },
      h("bdi", null, player.name),
      !player.present && h("small", null, gettext("No longer in the room")),
      hands && h("small", null, format(gettext("Best: %(hands)s"), { hands })),
    ),
    h("td", null, player.wins, h("span", { class: "standings-of" }, `/${player.rounds}`)),
    h("td", null, player.leads),
    h("td", { class: `standings-points ${toneOf(player.score)}` }, signed(player.score)),
  );
}
