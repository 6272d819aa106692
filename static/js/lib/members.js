/** Looking people up in a view, or in anything else that has its parts. */

/**
 * @typedef {import("./protocol.js").Table} Table
 * @typedef {import("./protocol.js").You} You
 * @typedef {import("./protocol.js").Member} Member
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

/** @param {Pick<Member, "presence">} member */
export const isAway = ({ presence }) => presence === "away" || presence === "gone";

/** Someone who has a place is offered `sit` too, with the other tables that would take them. @param {{you: You}} view */
export const maySitDown = ({ you }) =>
  you.table === null && you.actions.some(({ type }) => type === "sit");
