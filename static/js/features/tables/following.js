/** A phone whose owner has no place can follow the TV's choice of table, or a friend. */

import { DRAMAS } from "../../games/dramas.js";
import { format, gettext } from "../../lib/i18n.js";
import { direct } from "./director.js";

/** @typedef {import("../../net/room.js").Room} Room */

const DIRECTING_MS = 1000;

/** @type {{text: string, stops: (() => void)[]} | null} */
let following = null;

/** Says whom the phone follows, or returns null. */
export const followingText = () => following?.text ?? null;

export function stopFollowing() {
  for (const stop of following?.stops ?? []) stop();
  following = null;
}

/**
 * Holds the phone to the table that `choose` gives, until its owner has a table of their own.
 * @param {Room} room
 * @param {string} text
 * @param {import("../../net/subscriptions.js").PartName[]} parts Those that `choose` reads.
 * @param {() => number | null | undefined} choose
 */
function follow(room, text, parts, choose) {
  stopFollowing();
  function update() {
    const hasPlace = room.view?.you.table !== null;
    if (hasPlace) stopFollowing();
    if (hasPlace || room.status === "table_closed") room.holdTo(null);
    else if (room.status === "online") room.holdTo(choose() ?? room.heldTo);
  }
  const timer = setInterval(update, DIRECTING_MS);
  const stops = [...parts.map((part) => room.watch(part, update)), room.on("status", update)];
  following = { text, stops: [...stops, () => clearInterval(timer)] };
  update();
}

/** @param {Room} room */
export function followTv(room) {
  /** @type {import("./director.js").Shot | null} */
  let shot = null;
  follow(room, gettext("You follow the TV."), ["roster", "tables"], () => {
    const { roster, tables } = room;
    if (!roster || !tables) return null;
    const floor = { tables, roster, pinned: roster.featured, dramas: DRAMAS };
    shot = direct(shot, floor, performance.now());
    return shot.table;
  });
}

/** @param {Room} room @param {{id: string, name: string}} friend */
export function followFriend(room, friend) {
  const table = () => room.roster?.members.find(({ id }) => id === friend.id)?.table;
  follow(room, format(gettext("You follow %(name)s."), friend), ["roster"], table);
}
