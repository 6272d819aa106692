/** Who stands where on the podium. */

import { h } from "../../lib/dom.js";
import { bestGrid } from "../../lib/grid.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";
import { pointsElement } from "../../shared/board/people.js";
import { avatar } from "../../shared/room/avatar.js";
import { averageName } from "../../shared/room/match-time.js";
import { nameElement } from "../../shared/room/name.js";

/** @typedef {import("../../shared/board/leaderboard.js").Entry} Entry */
/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

const STEPS = 3;
/** These are the sizes in rem of the list on a TV and of one row, as podium.css lays them out. */
const TV_LIST = { width: 44, height: 32.5 };
const TV_ROW = { width: 15, height: 1.7 };
const LARGEST_TV_TEXT = 1.9;

/** @param {Entry} entry */
function stepCaption({ person, isFinalist, won }) {
  if (isFinalist) return gettext("in the final");
  if (typeof won === "number")
    return format(gettext("%(points)s in points"), { points: signed(won) });
  return format(ngettext("%(count)s win", "%(count)s wins", person.wins), { count: person.wins });
}

/** @param {Entry} entry */
function step(entry) {
  const { person, score, place } = entry;
  return h(
    "li",
    { class: `podium-step place-${place}`, "data-key": person.id },
    avatar(person),
    nameElement(person),
    pointsElement(score, "podium-score"),
    h("div", { class: "podium-block" }, h("b", null, place), stepCaption(entry)),
  );
}

/**
 * Draws those who tie with the podium's last step but have no step of their own.
 * @param {Entry[]} entries
 */
function tiedElement(entries) {
  const tied = entries.slice(STEPS).filter(({ place }) => place === entries[STEPS - 1].place);
  if (tied.length === 0) return null;
  return h(
    "p",
    { class: "podium-tied" },
    format(gettext("Also in place %(place)s:"), { place: tied[0].place }),
    tied.map(({ person }) => [" ", nameElement(person)]),
  );
}

/** @param {Entry[]} entries */
function championText(entries) {
  const winners = entries.filter(({ place }) => place === 1);
  if (winners.length === 1) {
    return format(gettext("Champion: %(name)s"), { name: winners[0].person.name });
  }
  return format(gettext("%(count)s champions"), { count: winners.length });
}

/** Says that the figures are averages, where they are. @param {Scene} scene */
function unitElement({ table }) {
  const name = averageName(table.match);
  return name && h("p", { class: "podium-unit" }, name);
}

/**
 * Tells the viewer their place, if they would have to scroll to find it.
 * @param {Scene} scene
 * @param {Entry[]} entries
 */
function ownPlaceElement({ you }, entries) {
  const own = entries.slice(STEPS).find(({ person }) => person.id === you.member);
  const text = gettext("Your place: %(place)s of %(count)s");
  return own && h("p", { class: "podium-own" }, format(text, { ...own, count: entries.length }));
}

/**
 * @param {Scene} scene
 * @param {Entry[]} entries
 * @param {{ofMatch: boolean, listsAll: boolean}} kind With `listsAll`, `othersElement` follows.
 */
export const standElements = (scene, entries, { ofMatch, listsAll }) => [
  h("h2", { class: "badge" }, ofMatch ? championText(entries) : gettext("Tonight's winners")),
  ofMatch && unitElement(scene),
  h("ol", { class: "podium-steps" }, entries.slice(0, STEPS).map(step)),
  listsAll ? ownPlaceElement(scene, entries) : tiedElement(entries),
];

/**
 * Lists everyone who is not on the podium. A TV shows them all at once.
 * @param {Scene} scene
 * @param {Entry[]} entries
 */
export function othersElement({ you, tv }, entries) {
  const rest = entries.slice(STEPS);
  if (rest.length === 0) return null;
  const { rows, scale } = bestGrid(rest.length, TV_LIST, TV_ROW, LARGEST_TV_TEXT);
  return h(
    "ol",
    { class: "podium-list", style: tv ? { "--rows": rows, "font-size": `${scale}rem` } : null },
    rest.map(({ person, score, place }) =>
      h(
        "li",
        { class: person.id === you.member ? "mine" : null, "data-key": person.id },
        h("b", { class: "place" }, place),
        nameElement(person),
        pointsElement(score, "standing-score"),
      ),
    ),
  );
}
