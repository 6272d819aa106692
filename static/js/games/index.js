/**
 * Lists the games. Each is drawn by the folder that has its name, which holds these modules:
 *
 *   board.js    what everyone sees
 *   player.js   a player's own hand and buttons, which the TV never has
 *   deal.js     the game's part in checking the deal
 *   tile.js     the table in small, for a TV that shows several
 *   drama.js    what makes a round worth watching, listed in dramas.js
 *   coach.js    what it tells a learner, listed in coaches.js
 *   replay.js   how an ended round is shown again, listed in narrators.js
 *
 * A page gets every game at once, which is quicker than fetching one later.
 */

import { board as doudizhuBoard } from "./doudizhu/board.js";
import { dealing as doudizhuDealing } from "./doudizhu/deal.js";
import * as doudizhuPlayer from "./doudizhu/player.js";
import { tile as doudizhuTile } from "./doudizhu/tile.js";
import { board as niuBoard } from "./niu/board.js";
import { dealing as niuDealing } from "./niu/deal.js";
import * as niuPlayer from "./niu/player.js";
import { tile as niuTile } from "./niu/tile.js";

// The lists are separate, so that a page's bundle can leave out those that it does not use.
// Each entry takes its own game's rounds, which a list by name can only type as `any`.
/** @type {Record<string, import("../shared/board/game-types.js").Board<any>>} */
export const BOARDS = { doudizhu: doudizhuBoard, niu: niuBoard };
/** @type {Record<string, import("../shared/board/game-types.js").PlayerModule<any>>} */
export const PLAYERS = { doudizhu: doudizhuPlayer, niu: niuPlayer };
/** @type {import("../shared/fair-deal/notebook.js").Dealings} */
export const DEALINGS = { doudizhu: doudizhuDealing, niu: niuDealing };
/** @type {Record<string, import("../shared/board/game-types.js").Tile<any>>} */
export const TILES = { doudizhu: doudizhuTile, niu: niuTile };
