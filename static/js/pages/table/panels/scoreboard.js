/** Everyone's place and points tonight, and from a room's second evening their all-time points too. */

import { h } from "../../../lib/dom.js";
import { format, gettext } from "../../../lib/i18n.js";
import { signed, toneOf } from "../../../lib/points.js";
import { byPlace, isAtTheParty } from "../../../shared/board/leaderboard.js";
import { personLine, scorerLine } from "../../../shared/room/person.js";
import { ordinal } from "../../../shared/room/words.js";

/** @typedef {import("../../../shared/charts/score-chart.js").Total} Total */
/** @typedef {import("../../../shared/room/roster.js").Roster} Roster */

/** @param {Total | undefined} total */
const allTimeElement = (total) =>
  h(
    "span",
    { class: `person-score all-time-score ${total ? toneOf(total.score) : ""}` },
    h("span", { class: "visually-hidden" }, gettext("All time")),
    total ? signed(total.score) : "–",
    total?.place && h("small", null, ordinal(total.place)),
  );

/** Draws the line of someone who has played only on other evenings. @param {Roster} roster @param {Total} total */
function absentLine({ members, remembered }, { member, name }) {
  const known = [...members, ...remembered].find(({ id }) => id === member);
  return personLine(known ?? { id: member, name }, { facts: [gettext("Has not played tonight")] });
}

/**
 * @param {import("../../../net/room.js").Room} room
 * @param {Roster} roster
 * @param {Total[]} allTime Empty on a room's first evening.
 */
export function scoreboardElement(room, roster, allTime) {
  const you = room.view?.you.member;
  const tonight = byPlace([...roster.members.filter(isAtTheParty), ...roster.former]);
  const placed = tonight.filter(({ place }) => place);
  const ownPlace = placed.find(({ id }) => id === you)?.place;
  const absent = allTime.filter((one) => one.place && !tonight.some(({ id }) => id === one.member));
  const hasAllTime = allTime.length > 0;

  /** @type {(id: string, place: number | null | undefined, content: HTMLElement[]) => HTMLElement} */
  const line = (id, place, content) =>
    h(
      "li",
      { "data-key": id, class: id === you ? "own-line" : null },
      placed.length > 0 && h("b", { class: "place-number" }, place ?? "–"),
      content,
      hasAllTime && allTimeElement(allTime.find(({ member }) => member === id)),
    );

  const standing = gettext("You are %(place)s of %(of)s");
  const headings = [gettext("Tonight"), gettext("All time")].map((text) => h("span", null, text));
  return h(
    "div",
    { class: hasAllTime ? "two-scores" : null },
    ownPlace &&
      h(
        "p",
        { class: "own-place" },
        format(standing, { place: ordinal(ownPlace), of: placed.length }),
      ),
    hasAllTime && h("div", { class: "score-headings", "aria-hidden": true }, headings),
    h(
      "ol",
      { class: "list people" },
      tonight.map((one) => line(one.id, one.place, scorerLine(room, roster, one))),
      absent.map((one) => line(one.member, null, absentLine(roster, one))),
    ),
  );
}
