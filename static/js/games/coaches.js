/**
 * What each game tells a learner: the rules, but never which move is good, since that is for the
 * bot's hints to say. A game's folder has a coach.js that exports its `coach`.
 *
 * @import {AnyGame, RoundScene} from "../shared/board/scene.js"
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Coach
 * @property {(scene: RoundScene<G>) => string} lesson What a beginner needs to know at this moment.
 */

import { coach as doudizhu } from "./doudizhu/coach.js";
import { coach as niu } from "./niu/coach.js";

/** @type {Record<string, Coach<any>>} */
export const COACHES = { doudizhu, niu };
