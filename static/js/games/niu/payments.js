/** Who pays whom at the end of a Niu round, as a row of people with arrows between them. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { personOf } from "../../shared/board/people.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";
import { hatOf } from "./marks.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("./types.js").Player} Player */

const MOST_AVATARS = 3;

/** One person is named. The rows below name those of a larger group. @type {(scene: RoundScene, group: Player[]) => HTMLElement} */
function groupElement(scene, group) {
  const count = group.length;
  const many = format(ngettext("%(count)s player", "%(count)s players", count), { count });
  return h(
    "span",
    { class: "payers" },
    group.slice(0, MOST_AVATARS).map((one) => avatar(personOf(scene, one), hatOf(scene, one))),
    count === 1 ? nameElement(personOf(scene, group[0])) : h("b", { class: "name" }, many),
  );
}

/** @param {Player[]} group */
function arrowElement(group) {
  const score = Math.abs(group.reduce((sum, { points }) => sum + (points ?? 0), 0));
  const text = format(ngettext("%(score)s pt", "%(score)s pts", score), { score });
  return h(
    "b",
    { class: "payment", role: "img", "aria-label": `${gettext("pays")} ${text}` },
    text,
  );
}

/** With a banker, the losers pay the banker, who pays the winners. @param {RoundScene} scene */
export function paymentsElement(scene) {
  const { players, banker } = scene.round;
  const others = players.filter(({ seat }) => seat !== banker);
  const losers = others.filter(({ points }) => (points ?? 0) < 0);
  const winners = others.filter(({ points }) => (points ?? 0) > 0);
  const bank = players.filter(({ seat }) => seat === banker);
  return h(
    "p",
    { class: "payments" },
    losers.length > 0 && [groupElement(scene, losers), arrowElement(losers)],
    bank.length > 0 && [groupElement(scene, bank), winners.length > 0 && arrowElement(winners)],
    winners.length > 0 && groupElement(scene, winners),
  );
}
