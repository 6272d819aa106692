/** The Scores sheet: the scoreboard, a match's standings, the chart, and ways to keep them. */

import { matchStandings } from "../../../features/match/standings.js";
import { h } from "../../../lib/dom.js";
import { format, gettext, ngettext } from "../../../lib/i18n.js";
import { patch } from "../../../lib/patch.js";
import { openSheet } from "../../../lib/sheet.js";
import { latestAnswer } from "../../../net/latest-answer.js";
import { scoreChart } from "../../../shared/charts/score-chart.js";
import { entry, fold, section } from "../../../shared/controls/controls.js";
import { openLatestPicture } from "../../../shared/picture/sheet.js";
import { matchIsOn } from "../../../shared/room/match-state.js";
import { askForNewPin } from "../../../shared/room/pin.js";
import { isInRound, lineOf, rosterOfTable, watchRoster } from "../../../shared/room/roster.js";
import { scoreboardElement } from "./scoreboard.js";

/** @typedef {import("../../../net/room.js").Room} Room */
/** @typedef {import("../../../lib/protocol.js").Table} Table */
/** @typedef {import("../../../shared/charts/score-chart.js").Standings} Standings */
/** @typedef {import("../../../shared/room/roster.js").Roster} Roster */

/**
 * @param {Room} room
 * @param {import("../revealed.js").Revealed} revealed
 */
export function openScores(room, revealed) {
  const [boards, chart] = [h("div"), h("div")];
  // Both stay as they were before any ending that this screen is still showing.
  /** @type {Roster | null} */
  let roster = null;
  /** @type {Standings | null} */
  let standings = null;
  /** @type {import("../../../net/latest-answer.js").Asker<Standings>} */
  const askForStandings = latestAnswer(refresh);

  /** @param {Roster} latest */
  function catchUp(latest) {
    roster = latest;
    const totals = latest.members.map(({ name, score, wins }) => [name, score, wins]);
    const answer = askForStandings(`/r/${room.code}/standings.json`, totals);
    if (!answer || answer === standings) return;
    standings = answer;
    // The chart redraws itself when a line is picked out, so it is replaced and not merged.
    patch(chart);
    if (answer.rounds === 0) return;
    const you = room.view?.you.member ?? null;
    patch(chart, section(gettext("Scores by round"), scoreChart(answer, you)));
  }

  function refresh() {
    const table = revealed.table();
    if (!table || !boards.isConnected) return;
    const latest = room.roster;
    // The roster can tell of this table's ending before the screen has begun to show it.
    const isEarly = isInRound(table) && latest && lineOf(latest, table.number)?.phase === "done";
    if (latest && !revealed.isBehind() && !isEarly) catchUp(latest);
    const shown = roster ?? rosterOfTable(table);
    const scoreboard = scoreboardElement(room, shown, standings?.all_time ?? []);
    patch(boards, withMatch(room, table, shown, scoreboard), watchers(room), entries(room, shown));
  }

  const stops = [revealed.onChange(refresh), watchRoster(room, refresh)];
  openSheet({
    title: gettext("Scores"),
    content: [boards, chart],
    onClose() {
      for (const stop of stops) stop();
    },
  });
  refresh();
}

/**
 * Adds a match's standings. They come first while it is on, and while its podium is up.
 * @type {(room: Room, table: Table, roster: Roster, scoreboard: HTMLElement) => HTMLElement | HTMLElement[]}
 */
function withMatch(room, table, roster, scoreboard) {
  const { match } = roster;
  if (!match || match.state === "waiting") return scoreboard;
  const standings = matchStandings(roster, match, room.view?.you.member ?? null);
  return matchIsOn(table) || match.on_podium
    ? [section(gettext("The match"), standings), fold(gettext("The whole evening"), scoreboard)]
    : [scoreboard, fold(gettext("The last match"), standings)];
}

/** @param {Room} room */
function watchers({ presence: { watchers: count } }) {
  const text = ngettext("%(count)s other is watching", "%(count)s others are watching", count);
  return count > 0 && h("p", { class: "muted" }, format(text, { count }));
}

/** A PIN is offered here, to those who have points to keep. @param {Room} room @param {Roster} roster */
function entries(room, { members }) {
  const me = members.find(({ id }) => id === room.view?.you.member);
  return [
    me?.place &&
      !me.has_pin &&
      entry(gettext("A PIN for next time"), () => askForNewPin(room, false), {
        help: gettext("Come back on any phone, without the host."),
      }),
    members.some(({ place }) => place) &&
      entry(gettext("Make a picture"), () => openLatestPicture(room)),
    entry(gettext("History and replays"), `/r/${room.code}/rounds/`),
  ];
}
