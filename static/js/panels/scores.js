/** The scoreboard, with the evening's chart and standings under it. */

import { scoreChart } from "../charts/score-chart.js";
import { fetchStandings } from "../charts/standings.js";
import { standingsTable } from "../charts/standings-table.js";
import { h } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/i18n.js";
import { memberOf, scorers } from "../lib/members.js";
import { patch } from "../lib/patch.js";
import { openSheet } from "../lib/sheet.js";
import { addStylesheet } from "../lib/stylesheet.js";
import { entry, section } from "./controls.js";
import { formerPerson, person } from "./person.js";

/** @typedef {import("../net/room.js").Room} Room */
/** @typedef {import("../lib/protocol.js").Table} Table */

const STYLES = new URL("../../css/charts.css", import.meta.url);

/**
 * @param {Room} room
 * @param {import("../table/revealed.js").Revealed} revealed
 */
export function openScores(room, revealed) {
  const [scoreboard, evening] = [h("div"), h("div")];
  let fetchedFor = "";

  /** @param {Table} table */
  async function loadEvening({ members }) {
    const totals = JSON.stringify(members.map(({ name, score, wins }) => [name, score, wins]));
    if (totals === fetchedFor) return;
    fetchedFor = totals;
    const standings = await addStylesheet(STYLES)
      .then(() => fetchStandings(room.code))
      .catch(() => null);
    if (totals !== fetchedFor) return;
    if (!standings) fetchedFor = "";
    // An ending that began meanwhile is in these standings already.
    if (revealed.isBehind()) fetchedFor = "";
    else patch(evening, eveningElement(standings, totals, room.view?.you.member ?? null));
  }

  function refresh() {
    const table = revealed.table();
    if (!table) return;
    patch(scoreboard, scoreboardElements(room, table));
    if (!revealed.isBehind()) loadEvening(table);
  }

  openSheet({
    title: gettext("Scores"),
    content: [
      scoreboard,
      evening,
      entry(gettext("History and replays"), `/r/${room.code}/rounds/`),
    ],
    onClose: revealed.onChange(refresh),
  });
  refresh();
}

/** @param {Room} room @param {Table} table */
function scoreboardElements(room, table) {
  const ranked = scorers(table).sort((one, other) => other.score - one.score);
  const count = room.presence.watchers;
  const watching = ngettext("%(count)s other is watching", "%(count)s others are watching", count);
  return [
    h(
      "ol",
      { class: "list people" },
      ranked.map((scorer) => {
        const member = memberOf({ table }, scorer.id);
        return h(
          "li",
          { "data-key": scorer.id },
          member ? person(room, table, member) : formerPerson(scorer),
        );
      }),
    ),
    count > 0 && h("p", { class: "muted" }, format(watching, { count })),
  ];
}

/**
 * @param {import("../charts/standings.js").Standings | null} standings
 * @param {string} key The chart draws itself, so new standings replace it whole.
 * @param {string | null} you
 */
function eveningElement(standings, key, you) {
  if (!standings) return h("p", { class: "note" }, gettext("The chart did not load."));
  if (standings.rounds === 0) return null;
  const parts = [scoreChart(standings, { you }), standingsTable(standings, { you })];
  return h("div", { "data-key": key }, section(gettext("The evening so far"), parts));
}
