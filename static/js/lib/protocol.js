/**
 * The shapes of docs/protocol.md. Only the type checker reads this file; each game's own fields
 * are typed where that game is drawn.
 *
 * @typedef {boolean | number | string} RuleValue
 * @typedef {Record<string, RuleValue>} Rules
 * @typedef {{value: RuleValue, label: string, help: string}} Choice
 * @typedef {{key: string, label: string, choices: Choice[], needs: Record<string, RuleValue[]>,
 *   replaced_by: string | null}} Option
 * @typedef {{key: string, label: string, help: string, rules: Rules}} Preset
 * @typedef {{label: string, round_seconds: number, basics: string[], kinds: Record<string, string>, options: Option[],
 *   presets: Preset[]}} Game
 * @typedef {Record<string, Game>} Games
 *
 * @typedef {{id: string, name: string, seat: number | null, score: number, wins: number,
 *   bot: boolean, auto: boolean, ready: boolean, voids: number, timeouts: number,
 *   watchers: string[]} & Personal} Member
 * @typedef {{avatar: number, level?: string, no_phone?: true, has_pin?: true, muted?: true,
 *   turn_seconds?: number}} Personal
 * @typedef {{id: string, name: string, score: number, wins: number} & Personal} Former
 *   One who left with points.
 * @typedef {{id: number, type: string, at: number, by?: string, name?: string, value?: any}} Notice
 * @typedef {{turn_seconds: number, bot_seconds: number, rotation: string, break_seconds: number,
 *   hints: boolean, hand_watching: boolean, counter: boolean}} Settings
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
 *   number: number, tables: number, waiting: number, title: string, practice: boolean,
 *   real_cards: boolean, scored: any, round: Round | null,
 *   match: (MatchOutline & {played: number, next_at: number | null}) | null}} Table
 * @typedef {{type: string, choices?: any[], [field: string]: any}} Action
 * @typedef {{member: string | null, seat: number | null, hand: string[], actions: Action[],
 *   request: string | null, request_code: string | null, may_delete: boolean,
 *   name: string | null, table: number | null, match: OwnStanding | null,
 *   [field: string]: any}} You
 * @typedef {{type: "view", version: number, now: number, ack?: string, table: Table,
 *   you: You}} View
 *
 * @typedef {{number: number, state: "playing" | "break" | "over", stage: number, stages: number,
 *   deals: number, seating: string, scoring: string, final: boolean,
 *   on_podium: boolean}} MatchOutline
 * @typedef {{place: number, of: number, points: number, ahead: number | null,
 *   behind: number | null, next: {table: number, with: string[], bots: number} | null}} OwnStanding
 * @typedef {{member: string, name: string, place: number, points: number, deals: number,
 *   [field: string]: any}} Standing
 * @typedef {MatchOutline & {standings: Standing[], next_at: number | null,
 *   next_seating: {table: number, members: string[]}[],
 *   tables: {number: number, played: number, playing: boolean}[]}} Match
 * @typedef {{number: number, game: string, rules: Rules, real_cards: boolean, phase: string,
 *   step: string, round: number, seats: number, fewest: number, queue: string[]}} TableLine
 * @typedef {Omit<Member, "ready" | "timeouts" | "watchers"> & {table: number | null,
 *   absent: boolean}} RoomMember
 * @typedef {{version: number, cursor: string, title: string, host: string, opener: string,
 *   last_played: number | null, match: Match | null, tables: TableLine[], members: RoomMember[],
 *   former: Former[], online: string[]}} Overview The body of room.json.
 *
 * @typedef {{online: string[], watchers: number}} Presence
 * @typedef {{member: string, name?: string, emote: string, at?: string}} Emote
 * @typedef {{member: string, name?: string, text: string}} Chat
 * @typedef {{type: string, [field: string]: any}} Command
 * @typedef {{type: string, [field: string]: any}} Message A view, an error, a hint and so on.
 *
 * @typedef {{number: number, game: string, rules: Rules, void: boolean, commitment: string,
 *   secret: string, cuts: Cut[], players: {seat: number, member: string, name: string,
 *   dealt: string[], points: number}[]}} RoundRecord
 */

export {};
