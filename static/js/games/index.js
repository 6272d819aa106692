/**
 * A game is drawn by the folder that has its name, which is listed below. board.js is what everyone
 * sees, player.js is a player's own hand and buttons (never on the TV), and deal.js is its part in
 * the check of the deal. A page gets every game at once, which is quicker than fetching one later.
 */

import { board as doudizhuBoard } from "./doudizhu/board.js";
import { dealing as doudizhuDealing } from "./doudizhu/deal.js";
import * as doudizhuPlayer from "./doudizhu/player.js";
import { board as niuBoard } from "./niu/board.js";
import { dealing as niuDealing } from "./niu/deal.js";
import * as niuPlayer from "./niu/player.js";

// There are three lists, so that a page's bundle can leave out those that it does not use.
// Each entry takes its own game's rounds, which a list by name can only type as `any`.
/** @type {Record<string, import("../shared/board/game-types.js").Board<any>>} */
export const BOARDS = { doudizhu: doudizhuBoard, niu: niuBoard };
/** @type {Record<string, import("../shared/board/game-types.js").PlayerModule<any>>} */
export const PLAYERS = { doudizhu: doudizhuPlayer, niu: niuPlayer };
/** @type {import("../shared/fair-deal/notebook.js").Dealings} */
export const DEALINGS = { doudizhu: doudizhuDealing, niu: niuDealing };
