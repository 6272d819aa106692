/**
 * How a game is shown and described in a replay. Each game's folder has a replay.js that exports its `narrator`.
 *
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {import("../lib/protocol.js").Move} Move
 * @typedef {{move: Move | null, phase: string, round: Round<Replayed>, advisable?: boolean}} Frame
 * @typedef {AnyGame & {player: {own: object, bot?: boolean}}} Replayed A replay knows more of a player.
 * @import {AnyGame, Player, Round} from "../lib/protocol.js"
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Narrator
 * @property {(round: Round<G>, ending: Round<G>) => Child} facts What belongs to no seat.
 * @property {(round: Round<G>, player: Player<G> & {own: G["you"]})
 *   => {hat: import("../shared/room/avatar.js").Hat | null, marks: Child, laid: Child, hand: Child}}
 *   seat `own` is what only that player saw.
 * @property {(move: Move, before: Round<G>, after: Round<G>) => {text: string, cards?: Child}} tell
 * @property {(ending: Round<G>) => string} verdict
 */

/**
 * @param {string} game
 * @returns {Promise<Narrator>}
 */
export const loadNarrator = async (game) => (await import(`./${game}/replay.js`)).narrator;

/**
 * Adds the record's players and rules to a frame, so that it can be drawn like a live round.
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
