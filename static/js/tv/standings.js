/** The scoreboard beside the table. Nobody can scroll a TV, so it ends where the room does. */

import { avatar } from "../felt/avatar.js";
import { nameElement, pointsElement } from "../felt/people.js";
import { scoreOf } from "../felt/scene.js";
import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { isAway } from "../lib/members.js";

const ROWS = { besideRound: 7, alone: 14, forQueue: 2 };

/** @param {import("../felt/scene.js").Scene} scene @param {boolean} alone It has a whole column. */
export function standingsElement(scene, alone) {
  const all = scene.table.members
    .map((member) => ({ member, score: scoreOf(scene, member) }))
    .sort((a, b) => b.score - a.score);
  const room =
    (alone ? ROWS.alone : ROWS.besideRound) - (scene.table.queue.length > 0 ? ROWS.forQueue : 0);
  // "and 2 more" takes a row itself.
  const listed = all.length > room ? all.slice(0, room - 1) : all;
  const rows = listed.map(({ member, score }) =>
    h(
      "li",
      { class: isAway(scene, member) ? "entry away" : "entry", "data-key": member.id },
      h("b", { class: "place" }, all.findIndex((other) => other.score === score) + 1),
      avatar(member),
      nameElement(member),
      pointsElement(score, "standing-score"),
    ),
  );
  const count = all.length - listed.length;
  return [
    h("h2", null, gettext("Standings")),
    h("ol", { class: "standings" }, rows),
    count > 0 && h("p", { class: "muted" }, format(gettext("and %(count)s more"), { count })),
  ];
}
