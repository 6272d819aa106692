/** The end of an evening or a match: the best three, then the others or the scores' chart. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { leaderboard, matchLeaderboard } from "../../shared/board/leaderboard.js";
import { scoreChart } from "../../shared/charts/score-chart.js";
import { fetchStandings } from "../../shared/charts/standings.js";
import { keyedButton, SECONDARY } from "../../shared/controls/button.js";
import { openPicture } from "../../shared/picture/sheet.js";
import { askForNewPin } from "../../shared/room/pin.js";
import { awardsElement } from "./awards.js";
import { othersElement, standElements } from "./podium-places.js";

/** @typedef {import("../../net/room.js").Room} Room */
/** @typedef {import("../../lib/dom.js").Child} Child */
/** @typedef {import("../../shared/board/leaderboard.js").Entry} Entry */
/** @typedef {import("../../shared/board/scene.js").Scene} Scene */
/** @typedef {import("../../lib/protocol.js").Table} Table */

const RETRY_MS = 3000;

/** @type {import("../../shared/charts/standings.js").Standings | null} What the chart is drawn from. */
let standings = null;
/** @type {import("../../shared/charts/standings.js").Standings | null} What it was last drawn from. */
let charted = null;
const stand = h("div", { class: "podium-stand" });
const awards = h("div", { class: "podium-honours" });
const offers = h("div", { class: "podium-offers row" });
const others = h("div", { class: "podium-others" });
const chart = h("div", { class: "podium-chart" });
/** Draws the podium as it was last shown, for when more of its data comes. */
let showAgain = () => {};

/** @param {Table} table */
const isOfMatch = (table) => table.match?.on_podium ?? false;

/** @param {Table} table */
const resultsQuery = ({ match }) => (match?.on_podium ? `match=${match.number}` : "");

/** @type {(roster: import("../../lib/protocol.js").Roster, scene: Scene) => Entry[]} */
const entriesOf = (roster, { table }) =>
  (isOfMatch(table) ? matchLeaderboard : leaderboard)(roster).filter(({ place }) => place);

/** The end of an evening is the one moment at which a PIN is offered. @type {(room: Room, scene: Scene) => Child} */
function offerButtons(room, { table, you }) {
  const me = [...table.members, ...(room.roster?.members ?? [])].find(
    ({ id }) => id === you.member,
  );
  return [
    keyedButton(
      "picture",
      gettext("Make a picture"),
      () => openPicture(table.code, resultsQuery(table)),
      SECONDARY,
    ),
    me &&
      !me.has_pin &&
      keyedButton("pin", gettext("A PIN for next time"), () => askForNewPin(room, false)),
  ];
}

/** @param {Room} room @param {HTMLElement} container @param {Scene} scene */
export function patchPodium(room, container, scene) {
  showAgain = () => patchPodium(room, container, scene);
  const { table, you, tv } = scene;
  const entries = room.roster && entriesOf(room.roster, scene);
  if (!stand.isConnected) container.append(stand, awards, offers, others, chart);
  const listsAll = table.tables > 1 || isOfMatch(table);
  const resultsUrl = `/r/${table.code}/results.json?${resultsQuery(table)}`;
  patch(stand, entries && standElements(scene, entries, { ofMatch: isOfMatch(table), listsAll }));
  patch(awards, entries && awardsElement(resultsUrl, entries, () => showAgain()));
  offers.hidden = tv;
  patch(offers, !tv && offerButtons(room, scene));
  const list = listsAll && entries && othersElement(scene, entries);
  patch(others, list);
  others.hidden = !list;
  // The chart is of the whole evening, and a TV has room for the list or the chart.
  chart.hidden = isOfMatch(table) || (tv && listsAll && (!entries || Boolean(list)));
  // The chart is drawn only for new data, since drawing it forgets whose line was picked out.
  if (standings && standings !== charted) {
    patch(chart);
    patch(chart, scoreChart(standings, { tv, you: you.member }));
    charted = standings;
  }
}

/**
 * Call once. It fetches the podium's styles. From then on, while the podium is up, it follows the
 * roster, and fetches the chart's data whenever a name or a score changes.
 * @param {import("../../net/room.js").Room} room
 * @returns {Promise<unknown>} Settles when the styles are there.
 */
export function loadPodium(room) {
  let fetchedFor = "";
  /** @type {(() => void) | null} */
  let stopWatching = null;

  async function refreshChart() {
    const table = room.view?.table;
    if (!table?.podium || isOfMatch(table)) return;
    const members = room.roster?.members;
    if (!members) return;
    const totals = JSON.stringify(members.map(({ name, score, wins }) => [name, score, wins]));
    if (totals === fetchedFor) return;
    fetchedFor = totals;
    const fetched = await fetchStandings(table.code).catch(() => null);
    if (totals !== fetchedFor) return;
    if (fetched) {
      standings = fetched;
      showAgain();
    } else {
      fetchedFor = "";
      setTimeout(refreshChart, RETRY_MS);
    }
  }

  function onRoster() {
    showAgain();
    refreshChart();
  }

  function onView() {
    const table = room.view?.table;
    if (table?.podium) {
      stopWatching = stopWatching ?? room.watch("roster", onRoster);
    } else {
      stopWatching?.();
      stopWatching = null;
    }
    refreshChart();
  }

  room.on("view", onView);
  onView();
  return Promise.all(["podium", "charts"].map(addStylesheet));
}
