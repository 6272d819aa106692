/** What the table shows of watching a hand: to the player who is asked, and to whoever watches. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { memberOf } from "../../lib/members.js";
import { toast } from "../../lib/toast.js";
import { actionOf, inPlay, roundKey } from "../../shared/board/scene.js";
import { actionButton, keyedButton, SECONDARY } from "../../shared/controls/button.js";
import { button } from "../../shared/controls/controls.js";
import { icon } from "../../shared/controls/icons.js";
import { strip } from "../../shared/controls/strip.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {Pick<Scene, "table" | "you">} View
 * @typedef {{room: Room, panels: {openWatchers: () => unknown, openWatchable: () => unknown}}} Phone
 * @typedef {import("../../lib/wire.js").Watcher} Watcher
 */

/** The viewer stopped watching by themselves, and need not be told. */
let stopping = false;

/** @type {(view: View, member: import("../../lib/protocol.js").Member) => boolean} */
export const canBeWatched = ({ table, you }, { id, seat, bot }) =>
  you.member !== null && you.seat === null
    ? (actionOf({ you }, "watch_hand")?.choices?.includes(id) ?? false)
    : table.settings.hand_watching && !table.real_cards && seat !== null && !bot;

/** @type {(view: View) => Watcher[]} */
const watchersOf = ({ you }) => you.watchers ?? [];

/**
 * Returns the id of the player whose hand the viewer watches, or has asked to watch.
 * @type {(view: View) => string | null}
 */
const wantedBy = ({ you }) => you.watching?.member ?? you.asked_to_watch ?? null;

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

/** @type {(room: Room) => Promise<void>} */
export async function stopWatching(room) {
  stopping = true;
  await room.send({ type: "watch_hand", member: null });
  stopping = false;
}

/**
 * Draws the button with which someone without a seat starts or stops watching a hand.
 * @type {(phone: Phone, scene: Scene) => HTMLElement | false | undefined}
 */
export function watcherButton({ room, panels }, scene) {
  if (wantedBy(scene)) {
    const label = scene.you.watching ? gettext("Stop watching") : gettext("Cancel");
    return actionButton("stop-watching", label, () => stopWatching(room), SECONDARY);
  }
  return (
    inPlay(scene) &&
    !scene.me &&
    actionOf(scene, "watch_hand") &&
    scene.table.members.some((member) => canBeWatched(scene, member)) &&
    actionButton("watch", gettext("Watch a hand"), panels.openWatchable, SECONDARY)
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

/** Tells a watcher of the player's answer, and of the end. @param {Room} room */
export function tellWatcher(room) {
  /** @type {View | undefined} */
  let before;
  room.on("view", (view) => {
    const player = before && memberOf(before, wantedBy(before));
    if (player && view.you.watching && !before?.you.watching) toast(watcherStatus(view) ?? "");
    if (player && !wantedBy(view) && !stopping && actionOf(view, "watch_hand")) {
      toast(format(gettext("%(name)s is not sharing their cards."), player));
    }
    before = view;
  });
}
