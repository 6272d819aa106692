/** How a person appears at the table. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { isAway, memberOf } from "../../lib/members.js";
import { plain, signed } from "../../lib/points.js";
import { icon } from "../controls/icons.js";
import { avatar } from "../room/avatar.js";
import { nameElement } from "../room/name.js";
import { inPlay, scoreOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Member} Member */
/** @typedef {import("./scene.js").Player} Player */

/** @param {number} points @param {string} className */
export const pointsElement = (points, className) =>
  h("span", { class: `${className} ${points < 0 ? "loss" : "gain"}` }, signed(points));

/** @param {string} text @param {string} [look] */
export const tag = (text, look = "") => h("span", { class: `tag ${look}` }, text);

/**
 * Draws the tag that matters most about a member, such as Away or Ready, or returns null.
 * @type {(scene: Scene, member: Member) => HTMLElement | null}
 */
export function statusTag(scene, member) {
  if (member.bot) return tag(pgettext("status", "Bot"));
  if (member.id !== scene.you.member && isAway(member)) {
    return tag(member.auto ? gettext("Away, on auto") : pgettext("status", "Away"), "alert");
  }
  if (member.auto) return tag(pgettext("status", "On auto"), "alert");
  if (member.ready && !inPlay(scene)) return tag(pgettext("status", "Ready"), "good");
  return null;
}

/** @param {Scene} scene @param {Player} player */
function playerStatus(scene, player) {
  const member = memberOf(scene, player.member);
  if (player.left || !member) return tag(pgettext("status", "Left"), "alert");
  return [statusTag(scene, member), watchersTag(scene, member)];
}

/** Everyone at the table is shown who sees a player's cards. @type {(scene: Scene, member: Member) => HTMLElement | false} */
function watchersTag(scene, { id, watchers }) {
  const names = watchers.map((watcher) => memberOf(scene, watcher)?.name ?? "?").join(", ");
  const label = format(gettext("Seen by %(names)s"), { names });
  return (
    watchers.length > 0 &&
    id !== scene.you.member &&
    inPlay(scene) &&
    h(
      "span",
      { class: "tag watched clipped", title: label, "aria-label": label, role: "img" },
      icon("eye"),
      names,
    )
  );
}

/** A player may have left the room since the deal. @type {(scene: Scene, player: Player) => {id: string, name: string}} */
export const personOf = (scene, player) =>
  memberOf(scene, player.member) ?? { id: player.member, name: player.name };

/** @param {Scene} scene @param {Member} member */
export function scoreElement(scene, member) {
  const score = scoreOf(scene, member);
  const text = ngettext("%(score)s pt", "%(score)s pts", Math.abs(score));
  return h("span", { class: "score" }, format(text, { score: plain(score) }));
}

/**
 * Draws a player's avatar, name, score and status.
 * @param {Scene} scene
 * @param {Player} player
 * @param {import("../room/avatar.js").Hat | null} hat
 * @param {import("../../lib/dom.js").Child} [roles] What they are in this round.
 */
export function playerLabel(scene, player, hat, roles) {
  const person = personOf(scene, player);
  const member = memberOf(scene, player.member);
  return h(
    "div",
    { class: "player-label", "data-person": person.id },
    avatar(person, hat),
    h(
      "div",
      { class: "player-label-text" },
      nameElement(person),
      h(
        "div",
        { class: "player-label-notes" },
        roles,
        member && scoreElement(scene, member),
        playerStatus(scene, player),
      ),
    ),
  );
}
