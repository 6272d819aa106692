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

/** Whether the member plays in a round that has not ended. @type {(view: {table: Table}, id: string | null) => boolean} */
export const holdsCards = ({ table: { phase, round } }, id) =>
  phase !== "done" && (round?.players.some(({ member, left }) => member === id && !left) ?? false);

/**
 * Returns everyone on the scoreboard: the members, and those who left with points.
 * @param {Table | import("./protocol.js").Roster} list
 */
export const scorers = ({ members, former }) => [...members, ...former];

/**
 * Nobody is away until the server has said who is connected.
 * @type {(room: {presence: Presence}, member: Pick<Member, "id" | "bot" | "no_phone">) => boolean}
 */
export const isAway = ({ presence }, member) =>
  presence.online.length + presence.watchers > 0 &&
  !member.bot &&
  !member.no_phone &&
  !presence.online.includes(member.id);
