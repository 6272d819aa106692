/** Looking people up in a view, or in anything else that has its parts. */

/**
 * @typedef {import("./protocol.js").Table} Table
 * @typedef {import("./protocol.js").You} You
 * @typedef {import("./protocol.js").Member} Member
 * @typedef {import("./protocol.js").Presence} Presence
 */

/** @type {(view: {table: Table}, id: string | null) => Member | undefined} */
export const memberOf = ({ table }, id) => table.members.find((member) => member.id === id);

/** @param {{table: Table, you: You}} view */
export const isHost = ({ table, you }) => you.member === table.host;

/** @param {{table: Table, you: You}} view */
export const isOnAuto = (view) => memberOf(view, view.you.member)?.auto ?? false;

/**
 * Until the first word of who is connected, nobody is away.
 * @type {(room: {presence: Presence}, member: Member) => boolean}
 */
export const isAway = ({ presence }, member) =>
  presence.online.length + presence.watchers > 0 &&
  !member.bot &&
  !presence.online.includes(member.id);
