/**
 * How each game shows an ended round again. Its folder has a replay.js that exports its `narrator`.
 *
 * @import {AnyGame, Player, Round, RoundScene} from "../shared/board/scene.js"
 * @typedef {import("../lib/dom.js").Child} Child
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {Player<G> & {own: G["you"] & {hand: string[]}, dealt: string[]}} OpenPlayer
 *   `own` is what only that player saw at the time.
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Narrator
 * @property {import("../shared/board/game-types.js").Board<G>} board
 * @property {(scene: RoundScene<G>) => Child} drawTable As it was played on, at any moment.
 * @property {(round: Round<G>, player: OpenPlayer<G>, whole: boolean) => Child} drawHand Face up.
 *   With `whole`, also the cards that the player had yet to see.
 * @property {(move: import("../lib/protocol.js").Move, before: Round<G>) => Child} drawMove
 * @property {(round: Round<G>) => string[]} [sides] The names of the side whose chances an analysis
 *   gives, and of the other.
 */

import { narrator as doudizhu } from "./doudizhu/replay.js";
import { narrator as niu } from "./niu/replay.js";

/** @type {Record<string, Narrator<any>>} */
export const NARRATORS = { doudizhu, niu };
