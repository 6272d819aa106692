/** What the table shows of watching a hand: to the player who is asked, and to whoever watches. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { memberOf } from "../../lib/members.js";
import { inPlay, roundKey } from "../../shared/board/scene.js";
import { button, keyedButton } from "../../shared/controls/button.js";
import { icon } from "../../shared/controls/icons.js";
import { strip } from "../../shared/controls/strip.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {Pick<Scene, "table" | "you">} View
 * @typedef {{room: Room, panels: {openWatchers: () => unknown, openWatchable: () => unknown}}} Phone
 * @typedef {import("../../lib/wire.js").Watcher} Watcher
 */

/** @type {(view: View) => Watcher[]} */
const watchersOf = ({ you }) => you.watchers ?? [];

/**
 * Returns the id of the player whose hand the viewer watches, or has asked to watch.
 * @type {(view: View) => string | null}
 */
export const wantedBy = ({ you }) => you.watching?.member ?? you.asked_to_watch ?? null;

/**
 * Draws the strip that asks a player whether someone may watch their hand.
 * @type {(room: Room, view: View) => HTMLElement | undefined}
 */
export function askingStrip(room, view) {
  const asker = watchersOf(view).find(({ allowed }) => !allowed);
  if (!asker) return undefined;
  const { member } = asker;
  /** @param {boolean} on */
  const answer = (on) => room.send({ type: "share_hand", member, on });
  return strip(
    `watch-${member}`,
    format(gettext("%(name)s asks to see your cards."), asker),
    button(gettext("Allow"), () => answer(true), "jade small"),
    button(gettext("Not now"), () => answer(false), "small"),
  );
}

/**
 * Draws the button that stands beside a player's name while anybody sees their cards.
 * @type {(phone: Phone, view: View) => HTMLElement | false}
 */
export function watchersButton({ panels }, view) {
  const names = watchersOf(view).flatMap(({ name, allowed }) => (allowed ? [name] : []));
  const label = format(gettext("Seeing your cards: %(names)s"), { names: names.join(", ") });
  return (
    names.length > 0 &&
    keyedButton("watchers", [icon("eye"), h("span", null, names.length)], panels.openWatchers, {
      class: "button small",
      "aria-label": label,
      title: label,
    })
  );
}

/**
 * Returns the scene as the watched player sees it, or null if the viewer watches no hand.
 * @param {Scene} scene
 * @returns {import("../../shared/board/scene.js").RoundScene | null}
 */
export function overShoulder(scene) {
  const { round, you } = scene;
  const me = round?.players.find(({ member }) => member === you.watching?.member);
  if (!round || !me || !inPlay(scene)) return null;
  return { ...scene, round, me, you: { ...you, hand: known(you.watching).hand } };
}

/** @type {(watched: Scene, hand: import("../../lib/dom.js").Child) => HTMLElement} */
export const watchedHandElement = (watched, hand) =>
  h(
    "div",
    {
      class: "watched-hand",
      role: "group",
      "aria-label": watcherStatus(watched),
      "data-key": roundKey(watched),
    },
    hand,
  );

/** @param {View} view */
export function watcherStatus(view) {
  const player = memberOf(view, wantedBy(view));
  if (!player) return null;
  const text = view.you.watching
    ? gettext("You see the cards of %(name)s.")
    : gettext("Waiting for %(name)s to allow it…");
  return format(text, player);
}
