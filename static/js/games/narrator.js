/**
 * How a game is shown and described in a replay. Each game's folder has a replay.js that exports its `narrator`.
 *
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {import("../lib/protocol.js").Round} Round Each player also has `own`: what only they saw.
 * @typedef {import("../lib/protocol.js").Player} Player
 * @typedef {{seat: number, type: string, choice?: any, by?: "bot" | "clock"}} Move
 * @typedef {{move: Move | null, phase: string, round: Round, advisable?: boolean}} Frame
 *
 * @typedef {object} Narrator
 * @property {(round: Round, ending: Round) => Child} facts What belongs to no seat.
 * @property {(round: Round, player: Player) => {hat: import("../shared/room/avatar.js").Hat | null,
 *   marks: Child, laid: Child, hand: Child}} seat
 * @property {(move: Move, before: Round, after: Round) => {text: string, cards?: Child}} tell
 * @property {(ending: Round) => string} verdict
 */

/**
 * @param {string} game
 * @returns {Promise<Narrator>}
 */
export const loadNarrator = async (game) => (await import(`./${game}/replay.js`)).narrator;

/**
 * A frame with the fields that a live round has besides the game's own.
 * @param {Frame} frame
 * @param {import("../lib/protocol.js").RoundRecord} record
 * @returns {Frame}
 */
export function withRecord(frame, { game, rules, number, players }) {
  const joined = frame.round.players.map((player, index) => ({
    ...players[index],
    ...player,
    points: frame.phase === "done" ? players[index].points : null,
  }));
  return { ...frame, round: { ...frame.round, game, rules, number, players: joined } };
}
