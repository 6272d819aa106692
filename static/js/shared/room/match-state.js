/** Where a match has got to, as a table's view tells it. */

/** @typedef {import("../../lib/protocol.js").Table} Table */

/** @param {Table} table */
export const matchIsOn = ({ match }) => match !== null && match.state !== "over";

/** Whether the table deals nothing more until the next stage. @param {Table} table */
export const hasPlayedStage = ({ match, real_cards }) =>
  match !== null &&
  !real_cards &&
  (match.state === "break" || (match.state === "playing" && match.played >= match.deals));
