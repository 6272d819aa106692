/** The scoreboard, with the evening's chart and standings under it. */

import { scoreChart } from "../charts/score-chart.js";
import { fetchStandings } from "../charts/standings.js";
import { standingsTable } from "../charts/standings-table.js";
import { h, setChildren } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/i18n.js";
import { addStylesheet } from "../lib/stylesheet.js";
import { entry, section } from "./controls.js";
import { openLiveSheet } from "./live-sheet.js";
import { person } from "./person.js";

const STYLES = new URL("../../css/charts.css", import.meta.url);

/** @param {import("../net/room.js").Room} room */
export function openScores(room) {
  const evening = h("div");
  let shownFor = "";

  /** @param {import("../lib/protocol.js").View} view */
  async function loadEvening({ table, you }) {
    const totals = JSON.stringify(
      table.members.map(({ name, score, wins }) => [name, score, wins]),
    );
    if (totals === shownFor) return;
    shownFor = totals;
    const standings = await addStylesheet(STYLES)
      .then(() => fetchStandings(room.code))
      .catch(() => null);
    if (totals !== shownFor) return;
    if (!standings) {
      shownFor = "";
      setChildren(evening, h("p", { class: "note" }, gettext("The chart did not load.")));
    } else if (standings.rounds > 0) {
      const options = { you: you.member };
      const parts = [scoreChart(standings, options), standingsTable(standings, options)];
      setChildren(evening, section(gettext("The evening so far"), parts));
    } else {
      setChildren(evening);
    }
  }

  /** @param {import("../lib/protocol.js").View} view */
  function render(view) {
    loadEvening(view);
    const ranked = [...view.table.members].sort((one, other) => other.score - one.score);
    const count = room.presence.watchers;
    const watching = ngettext(
      "%(count)s other is watching",
      "%(count)s others are watching",
      count,
    );
    return [
      h(
        "ol",
        { class: "list people" },
        ranked.map((member) => h("li", null, person(room, view.table, member))),
      ),
      count > 0 && h("p", { class: "muted" }, format(watching, { count })),
    ];
  }

  const sheet = openLiveSheet(room, { title: gettext("Scores"), render });
  sheet.body.append(evening, entry(gettext("History and replays"), `/r/${room.code}/rounds/`));
}
