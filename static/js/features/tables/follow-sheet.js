/** The floor plan's offers to someone who has no place: to follow the TV, or a friend. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { closeSheets } from "../../lib/sheet.js";
import { button } from "../../shared/controls/button.js";
import { entry } from "../../shared/controls/controls.js";
import { openRosterSheet } from "../../shared/room/roster.js";
import { tableName } from "../../shared/room/words.js";
import { followFriend, followTv } from "./following.js";
import { stopWatchingTable } from "./watching.js";

/** @typedef {import("../../net/room.js").Room} Room */

/** @param {() => void} follow */
function begin(follow) {
  stopWatchingTable();
  follow();
  closeSheets();
}

/** @param {Room} room */
function openFriends(room) {
  openRosterSheet(room, {
    title: gettext("Follow a friend"),
    className: "tall",
    render: (_view, { members }) =>
      members
        .filter(({ table, bot }) => table !== null && !bot)
        .sort((one, other) => one.name.localeCompare(other.name, document.documentElement.lang))
        .map((friend) =>
          entry(friend.name, () => begin(() => followFriend(room, friend)), {
            help: tableName(Number(friend.table)),
          }),
        ),
  });
}

/** @param {Room} room */
export const followButtons = (room) =>
  h(
    "div",
    { class: "row answers floor-actions" },
    button(gettext("Follow the TV"), () => begin(() => followTv(room)), "jade"),
    button(gettext("Follow a friend"), () => openFriends(room)),
  );
