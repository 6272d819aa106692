/**
 * The shared types, with Niu's own fields. Only the type checker reads this file.
 *
 * @import {NiuPlayer, NiuRound, NiuYou} from "../../lib/wire.js"
 * @typedef {{round: NiuRound, player: NiuPlayer, you: NiuYou}} Niu
 *
 * @typedef {import("../../shared/board/scene.js").Player<Niu>} Player
 * @typedef {import("../../shared/board/scene.js").Round<Niu>} Round
 * @typedef {import("../../shared/board/scene.js").RoundScene<Niu>} RoundScene
 * @typedef {import("../../shared/board/game-types.js").Board<Niu>} Board
 * @typedef {import("../../shared/board/game-types.js").PlayerModule<Niu>} PlayerModule
 * @typedef {import("../coaches.js").Coach<Niu>} Coach
 * @typedef {import("../narrators.js").Narrator<Niu>} Narrator
 * @typedef {import("../../shared/board/game-types.js").Tile<Niu>} Tile
 * @typedef {import("../../shared/board/game-types.js").Drama<Niu>} Drama
 */

export {};
