/** Watching another table, until the watcher is wanted at their own. */

import { gettext } from "../../lib/i18n.js";
import { closeSheets } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { isInRound, lineOf } from "../../shared/room/roster.js";
import { stopFollowing } from "./following.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 */

/** @type {(() => void)[]} */
let stops = [];

export function stopWatchingTable() {
  for (const stop of stops.splice(0)) stop();
}

/** Show the table where this person sits or queues again. @param {Room} room */
export function backToOwnTable(room) {
  stopWatchingTable();
  room.holdTo(null);
}

/** @type {(room: Room, number: number) => void} */
export function watchTable(room, number) {
  const view = /** @type {View} */ (room.view);
  stopFollowing();
  if (number === view.you.table) backToOwnTable(room);
  else {
    if (stops.length === 0) stops = returnWhenWanted(room, view);
    room.holdTo(number);
  }
  closeSheets();
}

/** A change in any of these takes the viewer back to their own table. @param {View} view */
const situation = ({ table, you }) =>
  [you.table, table.tables === 1, table.podium, table.match?.state, table.match?.stage].join();

/** @type {(room: Room, view: View) => (() => void)[]} */
function returnWhenWanted(room, view) {
  const watchers = [
    room.on("view", (now) => situation(now) !== situation(view) && backToOwnTable(room)),
    room.on("status", (status) => {
      if (status !== "table_closed") return;
      toast(gettext("That table has closed."));
      backToOwnTable(room);
    }),
  ];
  return view.you.table === null ? watchers : [...watchers, followOwnTable(room, view.you)];
}

/**
 * The views are of the watched table, so only the roster tells that one's own has dealt, or has
 * ended a round and waits for its players to be ready.
 * @type {(room: Room, you: View["you"]) => () => void}
 */
function followOwnTable(room, you) {
  /** @param {import("../../shared/room/roster.js").Roster} roster */
  function progress(roster) {
    const line = lineOf(roster, you.table);
    const seated = roster.members.some(({ id, seat }) => id === you.member && seat !== null);
    return seated && line ? `${line.round} ${isInRound(line)}` : "no seat";
  }
  let before = room.roster && progress(room.roster);
  return room.watch("roster", () => {
    const now = room.roster && progress(room.roster);
    before = before ?? now;
    if (now !== before && now !== "no seat") backToOwnTable(room);
  });
}
