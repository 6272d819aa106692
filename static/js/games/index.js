/**
 * A game is drawn by the folder that has its name, which is listed below:
 * board.js is what everyone sees, player.js is a player's own hand and buttons (never on the TV),
 * deal.js is its part in the check of the deal, and replay.js tells a round in the history.
 * board.css styles the board, and phone.css or tv.css fits it to the screen. A phone gets
 * every game with its page (see css/pages/table.css), which is quicker than fetching one later.
 *
 * @typedef {import("../felt/scene.js").RoundScene} RoundScene
 * @typedef {import("../lib/dom.js").Child} Child
 *
 * @typedef {object} Board
 * @property {(scene: RoundScene) => Child} drawRound The table in play, and at the round's end.
 * @property {() => void} fit Sizes the cards to the room that they have, after each drawing.
 * @property {(scene: RoundScene) => (() => Promise<LookBack>) | null} [lookBack] Fetches the sheet
 *   of earlier plays, once there are any.
 * @property {(scene: RoundScene) => string} verdict Who won.
 * @property {(scene: RoundScene) => string} waitingText What the table is waiting for.
 * @property {(scene: RoundScene, player: import("../felt/scene.js").Player)
 *   => import("../felt/avatar.js").Hat | null} hatOf
 * @property {(round: import("../felt/scene.js").Round) => number[]} revealPauses
 *   The milliseconds before each step of the ending.
 * @property {(round: import("../felt/scene.js").Round) => boolean} [isAllLuck]
 *   Whether nobody had a choice to make on cards that they saw, so that there is nothing to review.
 * @property {(before: RoundScene, after: RoundScene) => import("../felt/cues.js").Cue[]} cues
 *
 * @typedef {{openLookBack: (room: import("../net/room.js").Room, scene: RoundScene) => void}} LookBack
 *
 * @typedef {object} Turn What a player has in front of them.
 * @property {Child} hand
 * @property {Child[]} buttons
 * @property {string | null} prompt Null when nothing is asked of them.
 * @property {string} [advice] The reason for a hint, which takes the prompt's place.
 * @property {string[]} [pending] Cards that they have played, which the server has yet to confirm.
 * @property {Child} [tools] Small things beside their name.
 *
 * @typedef {object} Controls Keeps what only this phone knows, such as the cards picked.
 * @property {(scene: RoundScene) => Turn} draw
 * @property {(scene: RoundScene) => Child} drawWatched The hand of `scene.me`, only to look at.
 * @property {() => void} [afterDraw] Starts the timers that the last drawing calls for.
 * @property {(key: string) => boolean} [onKey] Says whether it used the key.
 * @property {() => void} [onFeltTap]
 * @property {{type: string, label: string, make: () => void}[]} [menuMoves] Too rare for a button.
 * @property {() => string} [keysText] Which keys it uses.
 * @property {{preference: string, label: string, help: string}[]} [switches] For the menu, all off
 *   at first.
 *
 * @typedef {(game: string) => Controls | undefined} ControlsOf None until the game has loaded.
 *
 * @typedef {{createControls: (room: import("../net/room.js").Room, redraw: () => void)
 *   => Controls}} PlayerModule
 */

import { addStylesheet } from "../lib/stylesheet.js";
import { board as doudizhuBoard } from "./doudizhu/board.js";
import { dealing as doudizhuDealing } from "./doudizhu/deal.js";
import * as doudizhuPlayer from "./doudizhu/player.js";
import { board as niuBoard } from "./niu/board.js";
import { dealing as niuDealing } from "./niu/deal.js";
import * as niuPlayer from "./niu/player.js";

// Three lists, so that a page's bundle can leave out those that it does not use.
/** @type {Record<string, Board>} */
const BOARDS = { doudizhu: doudizhuBoard, niu: niuBoard };
/** @type {Record<string, PlayerModule>} */
const PLAYERS = { doudizhu: doudizhuPlayer, niu: niuPlayer };
/** @type {import("../check/notebook.js").Dealings} */
const DEALINGS = { doudizhu: doudizhuDealing, niu: niuDealing };

/** @param {string} game @param {"phone" | "tv"} screen @returns {Promise<Board>} */
export async function loadBoard(game, screen) {
  const sheets = screen === "phone" ? [] : ["board", screen];
  await Promise.all(
    sheets.map((name) => addStylesheet(new URL(`./${game}/${name}.css`, import.meta.url))),
  );
  return BOARDS[game];
}

/** @param {string} game */
export const loadPlayer = async (game) => PLAYERS[game];

/** Of all games, since a round that is still to be checked may be of an earlier one. */
export const loadDealings = async () => DEALINGS;
