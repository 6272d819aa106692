/** Where a match has got to, as a table's view tells it. */

/** @typedef {import("../../lib/protocol.js").Table} Table */

/** Whether a match is being played. One that waits to begin is not. @param {Pick<Table, "match">} table */
export const matchIsOn = ({ match }) => match?.state === "playing" || match?.state === "break";

/** @param {Table} table */
export const matchWaits = ({ match }) => match?.state === "waiting";

/** Whether the table deals nothing more until the next stage. @param {Table} table */
export const hasPlayedStage = ({ wait }) => wait?.awaited === "stage";
