/** Looking people up in a view. */

/**
 * @typedef {import("../lib/protocol.js").View} View
 * @typedef {import("../lib/protocol.js").Member} Member
 */

/** @type {(view: View, id: string | null) => Member | undefined} */
export const memberOf = (view, id) => view.table.members.find((member) => member.id === id);

/** @param {View} view */
export const isHost = (view) => view.you.member === view.table.host;

/** @type {(room: import("../net/room.js").Room, member: Member) => boolean} */
export const isAway = (room, member) => !member.bot && !room.presence.online.includes(member.id);
