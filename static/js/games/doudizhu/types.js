/**
 * The shared types, with Doudizhu's own fields. Only the type checker reads this file.
 *
 * @import {DoudizhuPlayer, DoudizhuRound, DoudizhuYou} from "../../lib/wire.js"
 * @typedef {{round: DoudizhuRound, player: DoudizhuPlayer, you: DoudizhuYou}} Doudizhu
 *
 * @typedef {import("../../shared/board/scene.js").Player<Doudizhu>} Player
 * @typedef {import("../../shared/board/scene.js").Round<Doudizhu>} Round
 * @typedef {import("../../shared/board/scene.js").RoundScene<Doudizhu>} RoundScene
 * @typedef {import("../../shared/board/game-types.js").Board<Doudizhu>} Board
 * @typedef {import("../../shared/board/game-types.js").PlayerModule<Doudizhu>} PlayerModule
 * @typedef {import("../../shared/board/game-types.js").LookBack<Doudizhu>} LookBack
 * @typedef {import("../coaches.js").Coach<Doudizhu>} Coach
 * @typedef {import("../narrators.js").Narrator<Doudizhu>} Narrator
 * @typedef {import("../../shared/board/game-types.js").Tile<Doudizhu>} Tile
 * @typedef {import("../../shared/board/game-types.js").Drama<Doudizhu>} Drama
 */

export {};
