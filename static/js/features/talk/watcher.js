/** Starting and stopping to watch a hand, on the phone of someone who has no seat. */

import { format, gettext } from "../../lib/i18n.js";
import { memberOf } from "../../lib/members.js";
import { toast } from "../../lib/toast.js";
import { actionOf, inPlay } from "../../shared/board/scene.js";
import { actionButton, SECONDARY } from "../../shared/controls/button.js";
import { wantedBy, watcherStatus } from "./watching.js";

/** @import {Phone, Room, Scene, View} from "./watching.js" */

/** The viewer stopped watching by themselves, and need not be told. */
let stopping = false;

/** @type {(view: View, member: import("../../lib/protocol.js").Member) => boolean} */
export const canBeWatched = ({ table, you }, { id, seat, bot }) =>
  you.member !== null && you.seat === null
    ? (actionOf({ you }, "watch_hand")?.choices?.includes(id) ?? false)
    : table.settings.hand_watching && !table.real_cards && seat !== null && !bot;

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

/** Tells a watcher of the player's answer, and of the end. @param {Room} room */
export function tellWatcher(room) {
  let before = room.view;
  room.on("view", (view) => {
    const player = before && memberOf(before, wantedBy(before));
    if (player && view.you.watching && !before?.you.watching) toast(watcherStatus(view) ?? "");
    if (player && !wantedBy(view) && !stopping && actionOf(view, "watch_hand")) {
      toast(format(gettext("%(name)s is not sharing their cards."), player));
    }
    before = view;
  });
}
