/** The scoreboard, with the evening's chart and standings under it. */

import { matchStandings } from "../../../features/match/standings.js";
import { ordinal } from "../../../features/match/words.js";
import { h } from "../../../lib/dom.js";
import { format, gettext, ngettext } from "../../../lib/i18n.js";
import { patch } from "../../../lib/patch.js";
import { openSheet } from "../../../lib/sheet.js";
import { addStylesheet } from "../../../lib/stylesheet.js";
import { byPlace, isAtTheParty } from "../../../shared/board/leaderboard.js";
import { scoreChart } from "../../../shared/charts/score-chart.js";
import { fetchStandings } from "../../../shared/charts/standings.js";
import { standingsTable } from "../../../shared/charts/standings-table.js";
import { entry, fold, section } from "../../../shared/controls/controls.js";
import { matchIsOn } from "../../../shared/room/match-state.js";
import {
  isInRound,
  lineOf,
  rosterOfTable,
  scorerLine,
  watchRoster,
} from "../../../shared/room/roster.js";

/** @typedef {import("../../../net/room.js").Room} Room */
/** @typedef {import("../../../lib/protocol.js").Table} Table */
/** @typedef {import("../../../shared/room/roster.js").Roster} Roster */

/**
 * @param {Room} room
 * @param {import("../revealed.js").Revealed} revealed
 */
export function openScores(room, revealed) {
  const [scoreboard, evening] = [h("div"), h("div")];
  let fetchedFor = "";
  /** @type {Roster | null} As it was before any ending that this screen is still showing. */
  let roster = null;

  /** @param {Roster} roster */
  async function loadEvening({ members }) {
    const totals = JSON.stringify(members.map(({ name, score, wins }) => [name, score, wins]));
    if (totals === fetchedFor) return;
    fetchedFor = totals;
    const standings = await addStylesheet("charts")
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
    const latest = room.roster;
    // The roster can tell of this table's ending before the screen has begun to show it.
    const isEarly = isInRound(table) && latest && lineOf(latest, table.number)?.phase === "done";
    const upToDate = latest && !revealed.isBehind() && !isEarly;
    if (upToDate) roster = latest;
    patch(scoreboard, boards(room, table, roster ?? rosterOfTable(table)));
    if (upToDate) loadEvening(latest);
  }

  const stops = [revealed.onChange(refresh), watchRoster(room, refresh)];
  openSheet({
    title: gettext("Scores"),
    content: [
      scoreboard,
      evening,
      entry(gettext("History and replays"), `/r/${room.code}/rounds/`),
    ],
    onClose() {
      for (const stop of stops) stop();
    },
  });
  refresh();
}

/**
 * Draws the scoreboards. A match's comes first while it is on, and while its podium is up.
 * @type {(room: Room, table: Table, roster: Roster) => import("../../../lib/dom.js").Child}
 */
function boards(room, table, roster) {
  const scoreboard = scoreboardElements(room, roster);
  const { match } = roster;
  if (!match || match.state === "waiting") return scoreboard;
  const standings = matchStandings(roster, match, room.view?.you.member ?? null);
  return matchIsOn(table) || match.on_podium
    ? [section(gettext("The match"), standings), fold(gettext("The whole evening"), scoreboard)]
    : [h("div", null, scoreboard), fold(gettext("The last match"), standings)];
}

/** @param {Room} room @param {Roster} roster */
function scoreboardElements(room, roster) {
  const several = roster.tables.length > 1;
  const ranked = byPlace([...roster.members.filter(isAtTheParty), ...roster.former]);
  const own = several ? ranked.find(({ id }) => id === room.view?.you.member) : undefined;
  const count = room.presence.watchers;
  const watching = ngettext("%(count)s other is watching", "%(count)s others are watching", count);
  return [
    typeof own?.place === "number" &&
      h(
        "p",
        { class: "own-place" },
        format(gettext("You are %(place)s of %(of)s"), {
          place: ordinal(own.place),
          of: ranked.filter(({ place }) => place).length,
        }),
      ),
    h(
      "ol",
      { class: "list people" },
      ranked.map((scorer) =>
        h(
          "li",
          { "data-key": scorer.id, class: scorer === own ? "own-line" : null },
          several && h("b", { class: "place-number" }, scorer.place ?? "–"),
          scorerLine(room, roster, scorer),
        ),
      ),
    ),
    count > 0 && h("p", { class: "muted" }, format(watching, { count })),
  ];
}

/**
 * @param {import("../../../shared/charts/standings.js").Standings | null} standings
 * @param {string} key The chart draws itself, so new standings replace it whole.
 * @param {string | null} you
 */
function eveningElement(standings, key, you) {
  if (!standings) return h("p", { class: "note" }, gettext("The chart did not load."));
  if (standings.rounds === 0) return null;
  const parts = [scoreChart(standings, { you }), standingsTable(standings, { you })];
  return h("div", { "data-key": key }, section(gettext("The evening so far"), parts));
}
