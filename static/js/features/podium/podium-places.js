/** Who stands where on the podium. */

import { h } from "../../lib/dom.js";
import { bestGrid } from "../../lib/grid.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";
import { pointsElement } from "../../shared/board/people.js";
import { avatar } from "../../shared/room/avatar.js";
import { averageName } from "../../shared/room/match-time.js";
import { nameElement } from "../../shared/room/name.js";
import { listText, ordinal } from "../../shared/room/words.js";

/** @typedef {import("../../lib/wire.js").Caller} Caller */
/** @typedef {import("../../shared/board/leaderboard.js").Entry} Entry */
/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

const STEPS = 3;
const MOST_TIED_NAMED = 3;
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
  const names = listText(
    tied.map(({ person }) => person.name),
    MOST_TIED_NAMED,
  );
  const text = format(gettext("Also %(place)s: %(names)s"), {
    place: ordinal(tied[0].place ?? 0),
    names,
  });
  return h("p", { class: "podium-tied" }, text);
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

/** @type {(own: Entry | undefined, entries: Entry[], ofMatch: boolean, calls?: Caller) => string} */
function ownPlaceText(own, entries, ofMatch, calls) {
  if (!own?.place) {
    if (calls) return format(gettext("You called %(right)s of %(made)s right"), calls);
    return ofMatch
      ? gettext("You did not play in this match")
      : gettext("You did not play tonight");
  }
  const values = { place: ordinal(own.place), of: entries.length };
  if (entries.some((other) => other !== own && other.place === own.place)) {
    return format(gettext("You tied for %(place)s of %(of)s"), values);
  }
  return own.place === 1
    ? gettext("You won!")
    : format(gettext("You came %(place)s of %(of)s"), values);
}

/** @param {Scene} scene @param {Entry[]} entries @param {boolean} ofMatch @param {Caller[]} audience */
export function standElement(scene, entries, ofMatch, audience) {
  const { you, tv } = scene;
  const own = entries.find(({ person }) => person.id === you.member);
  const calls = audience.find(({ member }) => member === you.member);
  return h(
    "div",
    { class: "podium-stand" },
    h("h2", { class: "badge" }, ofMatch ? championText(entries) : gettext("Tonight's winners")),
    ofMatch && unitElement(scene),
    h("ol", { class: "podium-steps" }, entries.slice(0, STEPS).map(step)),
    !tv && tiedElement(entries),
    !tv &&
      you.member &&
      h(
        "p",
        { class: "podium-own" },
        ownPlaceText(own, entries, ofMatch, calls),
        own && [" ", pointsElement(own.score, "podium-own-score")],
      ),
  );
}

/** Lists everyone who has no step, all at once, for a TV. @param {Entry[]} entries */
export function othersElement(entries) {
  const rest = entries.slice(STEPS);
  if (rest.length === 0) return null;
  const { rows, scale } = bestGrid(rest.length, TV_LIST, TV_ROW, LARGEST_TV_TEXT);
  return h(
    "ol",
    { class: "podium-list", style: { "--rows": rows, "font-size": `${scale}rem` } },
    rest.map(({ person, score, place }) =>
      h(
        "li",
        { "data-key": person.id },
        h("b", { class: "place" }, place),
        nameElement(person),
        pointsElement(score, "standing-score"),
      ),
    ),
  );
}
