/**
 * What one screen shows at one moment. Drawing is a function of the scene alone.
 *
 * @typedef {import("../../lib/protocol.js").Member} Member
 * @typedef {import("../../lib/protocol.js").AnyGame} AnyGame
 */

/** @template {AnyGame} [G=AnyGame] @typedef {import("../../lib/protocol.js").Player<G>} Player */
/** @template {AnyGame} [G=AnyGame] @typedef {import("../../lib/protocol.js").Round<G>} Round */
/** @template {AnyGame} [G=AnyGame] @typedef {Scene<G> & {round: Round<G>}} RoundScene */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Scene
 * @property {import("../../lib/protocol.js").Table} table
 * @property {import("../../lib/protocol.js").You<G>} you
 * @property {Round<G> | null} round
 * @property {Player<G> | null} me The viewer, if dealt into the round.
 * @property {number} now The server's time.
 * @property {number} unrevealed Steps of the round's ending that are still held back.
 * @property {boolean} tv
 * @property {string[]} [pending] Cards that this phone has played, and had no answer for yet.
 * @property {(player: Player) => import("../../lib/dom.js").Child} [handOf] Draws a hand face up,
 *   where an ended round is shown again with all hands.
 */

import { known } from "../../lib/known.js";
import { games } from "../../lib/page.js";

/** @param {Scene} scene @returns {scene is RoundScene} */
export const hasRound = (scene) => scene.round !== null;

/** @param {Scene} scene */
export const inPlay = (scene) => scene.round !== null && scene.table.phase !== "done";

/**
 * Returns a key that is unique to a round. Its number is not, since each table counts from 1.
 * @param {Scene | null | undefined} scene
 */
export const roundKey = (scene) => `${scene?.table.number}.${scene?.round?.number}`;

/** Whether the round is in play, or its ending is still being shown. @param {Scene} scene */
export const isUnfolding = (scene) => inPlay(scene) || scene.unrevealed > 0;

/** Whether the round has ended and all of its ending has been shown. @param {Scene} scene */
export const isSettled = (scene) => scene.table.phase === "done" && scene.unrevealed === 0;

/** @param {Pick<Scene, "you">} scene @param {string} type */
export const actionOf = (scene, type) => scene.you.actions.find((action) => action.type === type);

/** @template {Player} P @param {{players: P[]}} round @param {number} seat A seat that was dealt in. */
export const playerAt = (round, seat) =>
  /** @type {P} */ (round.players.find((player) => player.seat === seat));

/** @param {Scene} scene @param {Player | null} player */
export const isAwaited = (scene, player) =>
  player !== null && (scene.round?.waiting_for.includes(player.seat) ?? false);

/**
 * Returns a member's score, leaving out a round whose ending has not been shown yet.
 * @type {(scene: Scene, member: Pick<Member, "id" | "score">) => number}
 */
export function scoreOf(scene, member) {
  const player = scene.round?.players.find((each) => each.member === member.id);
  return member.score - (scene.unrevealed > 0 ? (player?.points ?? 0) : 0);
}

/** @param {Round} round @param {string | null | undefined} kind Of a play, or of a shown hand. */
export const kindName = (round, kind) => games[round.game].kinds[known(kind)];
