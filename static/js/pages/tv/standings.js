/** The leaderboard beside the stage. Nobody can scroll a TV, so a long one is shown in pages. */

import { h } from "../../lib/dom.js";
import { format, gettext, pgettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { signed } from "../../lib/points.js";
import { pointsElement } from "../../shared/board/people.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";

/**
 * @typedef {import("../../shared/board/leaderboard.js").Entry} Entry
 *
 * @typedef {object} Standings
 * @property {string} title
 * @property {string} unit What its numbers are.
 * @property {Entry[]} entries
 * @property {(id: string) => boolean} isHere
 * @property {Map<string, number | null>} [earlierPlaces] From which each has climbed or fallen.
 * @property {number} [leaders] How many stay at the top of every page.
 * @property {import("../../lib/dom.js").Child} [below]
 */

const SLIDE_MS = 700;

/** This many rows fitted at the last drawing. */
let rowsThatFit = 1;
/** @type {{page: number, ids: string[]}} */
let drawn = { page: 0, ids: [] };

/** @param {number} places */
function climbElement(places) {
  const text = places > 0 ? gettext("up %(places)s") : gettext("down %(places)s");
  const label = format(text, { places: Math.abs(places) });
  const look = `climb ${places > 0 ? "up" : "down"}`;
  const arrow = `${places > 0 ? "▲" : "▼"}${Math.abs(places)}`;
  return h("small", { class: look, role: "img", "aria-label": label }, arrow);
}

/** @param {Standings} standings @param {Entry} entry */
function row({ isHere, earlierPlaces }, { person, score, place, isFinalist, won }) {
  const climbed = place ? (earlierPlaces?.get(person.id) ?? place) - place : 0;
  return h(
    "li",
    { class: isHere(person.id) ? "here" : "away", "data-key": person.id },
    h("b", { class: "place" }, place ?? "–"),
    avatar(person),
    nameElement(person),
    isFinalist
      ? h("small", { class: "climb up" }, pgettext("match", "Final"))
      : climbed !== 0 && climbElement(climbed),
    pointsElement(score, "standing-score"),
    typeof won === "number" && h("small", { class: "points-won" }, `(${signed(won)})`),
  );
}

/** @param {Standings} standings @param {number} pagesTurned */
function pageOf({ entries, leaders = 0 }, pagesTurned) {
  const staying = entries.length > rowsThatFit && rowsThatFit > 2 * leaders ? leaders : 0;
  const turning = rowsThatFit - staying;
  const pages = Math.max(1, Math.ceil((entries.length - staying) / turning));
  const page = pagesTurned % pages;
  // The last page is full too, so it may repeat some of the one before.
  const first = Math.max(staying, Math.min(staying + page * turning, entries.length - turning));
  const listed = [...entries.slice(0, staying), ...entries.slice(first, first + turning)];
  return { page, pages, listed };
}

/** @param {HTMLElement} container @param {Standings} standings @param {number} pagesTurned */
function drawPage(container, standings, pagesTurned) {
  const { page, pages, listed } = pageOf(standings, pagesTurned);
  patch(
    container,
    h("h2", null, standings.title),
    h(
      "p",
      { class: "standings-head" },
      h(
        "span",
        null,
        pages > 1 && format(gettext("Page %(page)s/%(pages)s"), { page: page + 1, pages }),
      ),
      standings.unit,
    ),
    h(
      "ol",
      { class: "standings" },
      listed.map((entry) => row(standings, entry)),
    ),
    standings.below,
  );
  return { page, ids: listed.map(({ person }) => person.id) };
}

/** Each row that has changed places slides there. @param {Element} list @param {typeof drawn} now */
function slideRows(list, now) {
  if (now.page !== drawn.page || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  now.ids.forEach((id, index) => {
    const before = drawn.ids.indexOf(id);
    if (before === -1 || before === index) return;
    const transform = [`translateY(${100 * (before - index)}%)`, "none"];
    list.children[index].animate({ transform }, { duration: SLIDE_MS, easing: "ease-in-out" });
  });
}

/**
 * @param {HTMLElement} container
 * @param {Standings} standings
 * @param {number} pagesTurned Any count: after the last page comes the first.
 */
export function drawStandings(container, standings, pagesTurned) {
  let now = drawPage(container, standings, pagesTurned);
  const list = /** @type {HTMLElement} */ (container.querySelector(".standings"));
  const rowHeight = list.firstElementChild?.getBoundingClientRect().height;
  const measured = rowHeight ? Math.max(1, Math.floor(list.clientHeight / rowHeight)) : rowsThatFit;
  if (measured !== rowsThatFit) {
    rowsThatFit = measured;
    now = drawPage(container, standings, pagesTurned);
  }
  slideRows(list, now);
  drawn = now;
}
