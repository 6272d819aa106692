/**
 * What each game tells a learner. Its folder has a coach.js that exports its `coach`.
 *
 * @import {AnyGame, Player, Round, RoundScene} from "../shared/board/scene.js"
 *
 * @typedef {object} NextPractice
 * @property {string} label
 * @property {Record<string, string>} fields For POST /practice/, besides the game.
 * @property {boolean} explained Whether it has new steps, which are explained as they come.
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Coach
 * @property {(scene: RoundScene<G>) => string} lesson What a beginner needs to know at this moment.
 * @property {(scene: RoundScene<G>) => NextPractice | null} nextPractice
 * @property {(round: Round<G>, seat: number, hand: string[])
 *   => {label: string, cards: Node}[]} situation What a seat had before it at a reviewed move.
 */

import { coach as doudizhu } from "./doudizhu/coach.js";
import { coach as niu } from "./niu/coach.js";

/** @type {Record<string, Coach<any>>} */
export const COACHES = { doudizhu, niu };
