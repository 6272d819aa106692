/**
 * Each game's part in the TV's view of a whole party: its tile.js.
 *
 * @typedef {import("../shared/board/scene.js").RoundScene} RoundScene
 * @typedef {import("../shared/board/scene.js").Player} Player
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
 *
 * @typedef {object} Tile None of these may tell of an ending while the scene has it `unrevealed`.
 * @property {() => string} leadName What the one who plays against the others is called.
 * @property {(round: RoundScene["round"]) => number | null} leadSeat
 * @property {(scene: RoundScene, player: Player) => Child} mark Goes beside a name during play.
 * @property {number} markWidth In em.
 * @property {(scene: RoundScene) => Shown | null} shown
 * @property {(scene: RoundScene) => string} caption For when nothing is `shown` during play.
 * @property {(scene: RoundScene) => Child} [note] Goes in the tile's corner.
 * @property {(scene: RoundScene) => Highlight[]} highlights All that are in view, new or not.
 */

import { tile as doudizhu } from "./doudizhu/tile.js";
import { tile as niu } from "./niu/tile.js";

/** @type {Record<string, Tile>} */
export const TILES = { doudizhu, niu };
