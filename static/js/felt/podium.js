/** The end of the evening: the best three, and how the scores moved round by round. */

import { scoreChart } from "../charts/score-chart.js";
import { fetchStandings } from "../charts/standings.js";
import { h } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/i18n.js";
import { patch } from "../lib/patch.js";
import { addStylesheet } from "../lib/stylesheet.js";
import { avatar } from "./avatar.js";
import { leaderboard } from "./leaderboard.js";
import { nameElement, pointsElement } from "./people.js";

/** @typedef {import("./leaderboard.js").Entry} Entry */
/** @typedef {import("./scene.js").Scene} Scene */

const RETRY_MS = 3000;
const STEPS = 3;

/** @type {import("../charts/standings.js").Standings | null} What the chart is drawn from. */
let standings = null;
/** @type {import("../charts/standings.js").Standings | null} What it was last drawn from. */
let charted = null;
const stand = h("div", { class: "podium-stand" });
const chart = h("div", { class: "podium-chart" });
/** Draws the podium as it was last shown, for when the chart's data comes. */
let showAgain = () => {};

/** @param {Entry} entry */
function step({ person, score, place }) {
  return h(
    "li",
    { class: `podium-step place-${place}`, "data-key": person.id },
    avatar(person),
    nameElement(person),
    pointsElement(score, "podium-score"),
    h(
      "div",
      { class: "podium-block" },
      h("b", null, place),
      format(ngettext("%(count)s win", "%(count)s wins", person.wins), { count: person.wins }),
    ),
  );
}

/** Those who tie with the last step, and have none of their own. @param {Entry[]} tied */
const tiedElement = (tied) =>
  h(
    "p",
    { class: "podium-tied" },
    format(gettext("Also in place %(place)s:"), { place: tied[0].place }),
    tied.map(({ person }) => [" ", nameElement(person)]),
  );

/** @param {HTMLElement} container @param {Scene} scene */
export function patchPodium(container, scene) {
  showAgain = () => patchPodium(container, scene);
  const { you, tv } = scene;
  const played = new Set(standings?.players.map((player) => player.member));
  // A member who only watched has 0 points, and must not stand above those who played and lost.
  const ranked = leaderboard(
    scene,
    ({ id, score, wins }) => played.has(id) || score !== 0 || wins > 0,
  );
  const tied = ranked.slice(STEPS).filter(({ place }) => place === ranked[STEPS - 1].place);
  if (!stand.isConnected) container.append(stand, chart);
  patch(
    stand,
    h("h2", { class: "badge" }, gettext("Tonight's winners")),
    h("ol", { class: "podium-steps" }, ranked.slice(0, STEPS).map(step)),
    tied.length > 0 && tiedElement(tied),
  );
  // Only for new data, since drawing the chart again forgets whose line was picked out.
  if (standings && standings !== charted) {
    patch(chart);
    patch(chart, scoreChart(standings, { tv, you: you.member }));
    charted = standings;
  }
}

/**
 * Call once. It fetches the podium's styles, and from then on the chart's data whenever a name or
 * a score changes while the podium is up.
 * @param {import("../net/room.js").Room} room
 * @returns {Promise<unknown>} Settles when the styles are there.
 */
export function loadPodium(room) {
  let fetchedFor = "";

  async function refresh() {
    const table = room.view?.table;
    if (!table?.podium) return;
    const totals = JSON.stringify(
      table.members.map(({ name, score, wins }) => [name, score, wins]),
    );
    if (totals === fetchedFor) return;
    fetchedFor = totals;
    const fetched = await fetchStandings(table.code).catch(() => null);
    if (totals !== fetchedFor) return;
    if (fetched) {
      standings = fetched;
      showAgain();
    } else {
      fetchedFor = "";
      setTimeout(refresh, RETRY_MS);
    }
  }

  room.on("view", refresh);
  refresh();
  return Promise.all(
    ["podium", "charts"].map((name) =>
      addStylesheet(new URL(`../../css/${name}.css`, import.meta.url)),
    ),
  );
}
