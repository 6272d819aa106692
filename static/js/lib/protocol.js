/**
 * The shapes of docs/protocol.md. Only the type checker reads this file; each game's own fields
 * are typed where that game is drawn.
 *
 * @typedef {boolean | number | string} RuleValue
 * @typedef {Record<string, RuleValue>} Rules
 * @typedef {{value: RuleValue, label: string, help: string}} Choice
 * @typedef {{key: string, label: string, choices: Choice[]}} Option
 * @typedef {{key: string, label: string, help: string, rules: Rules}} Preset
 * @typedef {{label: string, basics: string[], kinds: Record<string, string>, options: Option[],
 *   presets: Preset[]}} Game
 * @typedef {Record<string, Game>} Games
 *
 * @typedef {{id: string, name: string, seat: number | null, score: number, wins: number,
 *   bot: boolean, auto: boolean, ready: boolean, voids: number, timeouts: number}} Member
 * @typedef {{id: string, name: string, score: number, wins: number}} Former One who left with points.
 * @typedef {{id: number, type: string, at: number, by?: string, name?: string, value?: any}} Notice
 * @typedef {{turn_seconds: number, bot_seconds: number, rotation: string}} Settings
 * @typedef {{id: string, member: string, name: string, approved: boolean}} SeatRequest
 * @typedef {{seat: number, entropy: string}} Cut
 * @typedef {{seat: number, member: string, name: string, left: boolean, count: number,
 *   cards: string[] | null, points: number | null, [field: string]: any}} Player
 * @typedef {{number: number, game: string, rules: Rules, void: boolean, commitment: string,
 *   cuts: Cut[], secret: string | null, waiting_for: number[], deadline: number | null,
 *   players: Player[], [field: string]: any}} Round
 * @typedef {{code: string, game: string, rules: Rules, settings: Settings, phase: string,
 *   step: string, host: string, opener: string, seats: number, paused: boolean, locked: boolean,
 *   podium: boolean, claimable: boolean, members: Member[], queue: string[], notices: Notice[],
 *   requests: SeatRequest[], former: Former[], claimed_from: string | null,
 *   next: {number: number, commitment: string, yields: string | null},
 *   number: number, round: Round | null}} Table
 * @typedef {{type: string, choices?: any[], [field: string]: any}} Action
 * @typedef {{member: string | null, seat: number | null, hand: string[], actions: Action[],
 *   request: string | null, request_code: string | null, may_delete: boolean,
 *   [field: string]: any}} You
 * @typedef {{type: "view", version: number, now: number, ack?: string, table: Table,
 *   you: You}} View
 *
 * @typedef {{online: string[], watchers: number}} Presence
 * @typedef {{member: string, emote: string}} Emote
 * @typedef {{type: string, [field: string]: any}} Command
 * @typedef {{type: string, [field: string]: any}} Message A view, an error, a hint and so on.
 *
 * @typedef {{number: number, game: string, rules: Rules, void: boolean, commitment: string,
 *   secret: string, cuts: Cut[], players: {seat: number, member: string, name: string,
 *   dealt: string[], points: number}[]}} RoundRecord
 */

export {};
