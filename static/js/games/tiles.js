/**
 * Each game's part in the TV's view of a whole party: its tile.js.
 *
 * @import {AnyGame, Player, Round, RoundScene} from "../shared/board/scene.js"
 * @typedef {import("../lib/dom.js").Child} Child
 *
 * @typedef {object} Shown What lies on a table.
 * @property {Player} player Whose it is.
 * @property {Child} cards
 * @property {number} count How many cards they are.
 * @property {string} text The same in words.
 *
 * @typedef {object} Highlight Something that the whole room is shown, in large.
 * @property {string} key Tells it from the others of its round.
 * @property {string} title
 * @property {Shown} shown
 * @property {import("../shared/board/sounds.js").SoundName} sound
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Tile None of these may tell of an ending while the scene has it `unrevealed`.
 * @property {() => string} leadName What the one who plays against the others is called.
 * @property {(round: Round<G>) => number | null} leadSeat
 * @property {(scene: RoundScene<G>, player: Player<G>) => Child} mark Goes beside a name during play.
 * @property {number} markWidth In em.
 * @property {(scene: RoundScene<G>) => Shown | null} shown
 * @property {(scene: RoundScene<G>) => string} caption For when nothing is `shown` during play.
 * @property {(scene: RoundScene<G>) => Child} [note] Goes in the tile's corner.
 * @property {(scene: RoundScene<G>) => Highlight[]} highlights All that are in view, new or not.
 */

import { tile as doudizhu } from "./doudizhu/tile.js";
import { tile as niu } from "./niu/tile.js";

/** @type {Record<string, Tile<any>>} */
export const TILES = { doudizhu, niu };
