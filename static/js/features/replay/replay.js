/**
 * An ended round, to be shown again on the table that it was played on. The analysis board and the
 * TV both draw it from here.
 *
 * @import {Move, Round, RoundRecord} from "../../lib/protocol.js"
 * @import {OpenPlayer} from "../../games/narrators.js"
 * @import {RoundScene} from "../../shared/board/scene.js"
 *
 * @typedef {{move: Move | null, phase: string, round: Round, void?: boolean}} Frame
 *   The table after a move. The server leaves out of `round` what the record says.
 * @typedef {{record: RoundRecord, frames: Frame[]}} Replay As the server gives it.
 *
 * @typedef {object} Outlook How a frame is looked at.
 * @property {number | null} seat Of the player who sits nearest. The TV has none.
 * @property {boolean} allHands
 * @property {Record<string, number>} avatars By member, since records keep none.
 */

import { NARRATORS } from "../../games/narrators.js";

/**
 * Returns the scene that a live table would have had. It has only what the table's parts read.
 * @type {(record: RoundRecord, frame: Frame, outlook: Outlook) => RoundScene}
 */
export function sceneOf(record, frame, { seat, allHands, avatars }) {
  const { game, rules, number, commitment, table: tableNumber } = record;
  const players = /** @type {OpenPlayer[]} */ (
    frame.round.players.map((player, place) => ({
      ...record.players[place],
      ...player,
      // With all hands open, so is a choice that was still secret, such as a bet or a double.
      ...(allHands && /** @type {OpenPlayer} */ (player).own),
    }))
  );
  const isVoid = frame.phase === "done" && (frame.void ?? record.void);
  const round = { ...frame.round, game, rules, number, commitment, players, void: isVoid };
  const me = players.find((player) => player.seat === seat) ?? null;
  const members = record.players.map(({ member: id, name, bot }) => ({
    id,
    name,
    bot,
    avatar: avatars[id],
    score: 0,
    watchers: [],
  }));
  const table = { number: tableNumber, game, phase: frame.phase, round, members, settings: {} };
  const you = { hand: [], ...me?.own, member: me?.member ?? null, actions: [] };
  /** @param {OpenPlayer} player */
  const handOf = (player) => NARRATORS[game].drawHand(round, player, true);
  const scene = { table, you, round, me, now: 0, unrevealed: 0, tv: seat === null };
  return /** @type {never} */ (allHands ? { ...scene, handOf } : scene);
}

/**
 * Lines an analysis's chances up with the frames. Before the play begins there is none.
 * @param {Frame[]} frames
 * @param {number[]} chances One before the first play, and one after each play or pass.
 * @returns {(number | null)[]}
 */
export function chancesByFrame(frames, chances) {
  let turns = 0;
  return frames.map(({ move, phase }, index) => {
    if (move?.type === "play" || move?.type === "pass") turns += 1;
    const hasBegun = phase === "playing" || frames[index - 1]?.phase === "playing";
    // Giving up is no turn, so the critic has no figure for the table after it.
    const gaveUp = phase === "done" && move?.type === "concede";
    return hasBegun && !gaveUp ? (chances[turns] ?? null) : null;
  });
}
