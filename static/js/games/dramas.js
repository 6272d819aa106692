/** What makes each game worth watching. It is apart from index.js, since players need none of it. */

import { drama as doudizhu } from "./doudizhu/drama.js";
import { drama as niu } from "./niu/drama.js";

/** @type {Record<string, import("../shared/board/game-types.js").Drama<any>>} */
export const DRAMAS = { doudizhu, niu };
