/** The leaderboard beside the table. Nobody can scroll a TV, so a long one is shown in pages. */

import { avatar } from "../felt/avatar.js";
import { leaderboard } from "../felt/leaderboard.js";
import { nameElement, pointsElement } from "../felt/people.js";
import { queueElement } from "../felt/queue.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isAway, memberOf } from "../lib/members.js";
import { patch } from "../lib/patch.js";

/** @typedef {import("../felt/scene.js").Scene} Scene */

const QUEUE_NAMES = 2;

/** As measured at the last drawing. */
let rowsThatFit = 1;

/** @param {Scene} scene @param {import("../felt/leaderboard.js").Entry} entry */
function row(scene, { person, score, place }) {
  const member = memberOf(scene, person.id);
  return h(
    "li",
    { class: member && !isAway(scene, member) ? "here" : "away", "data-key": person.id },
    h("b", { class: "place" }, place),
    avatar(person),
    nameElement(person),
    pointsElement(score, "standing-score"),
  );
}

/** @param {Scene} scene @param {number} pagesTurned */
function pageElements(scene, pagesTurned) {
  const entries = leaderboard(scene);
  const pages = Math.ceil(entries.length / rowsThatFit);
  const page = pagesTurned % pages;
  const listed = entries.slice(page * rowsThatFit, (page + 1) * rowsThatFit);
  return [
    h("h2", null, gettext("Standings"), pages > 1 && h("small", null, `${page + 1} / ${pages}`)),
    h(
      "ol",
      { class: "standings" },
      listed.map((entry) => row(scene, entry)),
    ),
    queueElement(scene, QUEUE_NAMES),
  ];
}

/**
 * @param {HTMLElement} container
 * @param {Scene} scene
 * @param {number} pagesTurned Any count: after the last page comes the first.
 */
export function drawStandings(container, scene, pagesTurned) {
  patch(container, pageElements(scene, pagesTurned));
  const list = /** @type {HTMLElement} */ (container.querySelector(".standings"));
  const rowHeight = list.firstElementChild?.getBoundingClientRect().height;
  if (!rowHeight) return;
  const measured = Math.max(1, Math.floor(list.clientHeight / rowHeight));
  if (measured === rowsThatFit) return;
  rowsThatFit = measured;
  patch(container, pageElements(scene, pagesTurned));
}
