/**
 * What a screen asks of a game's folder in games/. Only the type checker reads this file.
 *
 * @import {AnyGame, Player, Round, RoundScene} from "./scene.js"
 * @typedef {import("../../lib/dom.js").Child} Child
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Board
 * @property {(scene: RoundScene<G>) => Child} drawRound The table in play, and at the round's end.
 * @property {() => void} fit Sizes the cards to the room that they have, after each drawing.
 * @property {(scene: RoundScene<G>) => (() => Promise<LookBack<G>>) | null} [lookBack] Fetches the sheet
 *   of earlier plays, once there are any.
 * @property {(scene: RoundScene<G>) => string} verdict Who won.
 * @property {(scene: RoundScene<G>) => string} waitingText What the table is waiting for.
 * @property {(scene: RoundScene<G>, player: Player<G>)
 *   => import("../room/avatar.js").Hat | null} hatOf
 * @property {(round: Round<G>) => number[]} revealPauses
 *   The milliseconds before each step of the ending.
 * @property {(before: RoundScene<G>, after: RoundScene<G>) => import("./cues.js").Cue[]} cues
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {{openLookBack: (room: import("../../net/room.js").Room, scene: RoundScene<G>) => void}} LookBack
 */

/**
 * @typedef {object} Turn What a player has in front of them.
 * @property {Child} hand
 * @property {Child[]} buttons
 * @property {string | null} prompt Null when nothing is asked of them.
 * @property {string} [advice] The reason for a hint, which takes the prompt's place.
 * @property {string[]} [pending] Cards that they have played, which the server has yet to confirm.
 * @property {Child} [tools] Small things beside their name.
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Controls Keeps what only this phone knows, such as the cards picked.
 * @property {(scene: RoundScene<G>) => Turn} draw
 * @property {(scene: RoundScene<G>) => Child} drawWatched The hand of `scene.me`, only to look at.
 * @property {() => void} [afterDraw] Starts the timers that the last drawing calls for.
 * @property {(key: string) => boolean} [onKey] Says whether it used the key.
 * @property {() => void} [onFeltTap]
 * @property {{type: string, label: string, make: () => void}[]} [menuMoves] Too rare for a button.
 * @property {() => string} [keysText] Which keys it uses.
 * @property {{preference: string, label: string, help: string}[]} [switches] For the menu, all off
 *   at first.
 */

/**
 * @typedef {(game: string) => Controls | undefined} ControlsOf None until the game has loaded.
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {{createControls: (room: import("../../net/room.js").Room, redraw: () => void)
 *   => Controls<G>}} PlayerModule
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Tile None of these may tell of an ending while the scene has it `unrevealed`.
 * @property {() => string} leadName What the one who plays against the others is called.
 * @property {(round: Round<G>) => number | null} leadSeat
 * @property {(scene: RoundScene<G>, player: Player<G>) => Child} mark Goes beside a name during play.
 * @property {number} markWidth In em.
 * @property {(scene: RoundScene<G>) => string} caption What is happening during play.
 * @property {(scene: RoundScene<G>) => Child} [note] Goes in the tile's corner.
 * @property {(scene: RoundScene<G>) => {key: string, title: string, player: Player<G>}[]} highlights
 *   The bombs or great hands that are in view, new or not. Each has its own key within its round.
 * @property {(round: Round<G>) => Round<G>} [withSuspense] A round in play, without what the TV
 *   saves for its ending.
 * @property {(scene: RoundScene<G>) => Child} [drawFeatured] In place of the board's `drawRound`.
 */

/**
 * @typedef {"climax" | "stakes"} Thrill The round is about to be decided, or is worth many points.
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Drama What those who look on need of a game. A side is a choice of `predict`.
 * @property {(round: Round<G>) => {tension: number, thrill: Thrill | null}} tension Of a round in
 *   play: about 0 for a dull one, and 10 for the most exciting.
 * @property {(round: Round<G>) => number} revealMs How long its ending takes to show.
 * @property {(round: Round<G>) => number} [replayWorth] Of an ended round; 0 if it is worth none.
 * @property {(round: Round<G>, side: number | string) => string} sideName
 * @property {(round: Round<G>, side: number | string) => boolean} hasWon
 * @property {(player: Player<G>) => string} [holdingText] How many cards a player has left.
 */

export {};
