/**
 * The scripts' names for the shapes of docs/protocol.md. Only the type checker reads this file.
 * The shapes themselves are in wire.d.ts, which `make types` generates from the server's Structs.
 *
 * @import * as wire from "./wire.js"
 *
 * @typedef {boolean | number | string} RuleValue
 * @typedef {Record<string, RuleValue>} Rules
 * @typedef {{value: RuleValue, label: string, help: string}} Choice
 * @typedef {{key: string, label: string, choices: Choice[], needs: Record<string, RuleValue[]>,
 *   replaced_by: string | null}} Option
 * @typedef {{key: string, label: string, help: string, rules: Rules}} Preset
 * @typedef {{label: string, round_seconds: number, basics: string[], kinds: Record<string, string>, options: Option[],
 *   presets: Preset[], suggested_presets: string[], second_deck: Rules}} Game
 * @typedef {Record<string, Game>} Games
 *
 * @typedef {wire.TableMember} Member
 * @typedef {wire.PersonView} Former One who left, or was removed, with points.
 * @typedef {wire.NoticeView} Notice
 * @typedef {wire.Settings} Settings
 * @typedef {wire.RequestView} SeatRequest
 * @typedef {wire.Cut} Cut
 * @typedef {wire.Action} Action
 * @typedef {wire.Move} Move
 * @typedef {wire.OwnStanding} OwnStanding
 * @typedef {wire.Standing} Standing
 * @typedef {wire.RoomMatch} Match
 * @typedef {wire.TableMatch | wire.RoomMatch} MatchOutline
 * @typedef {wire.TableLine} TableLine
 * @typedef {wire.RoomMember} RoomMember
 * @typedef {wire.RosterView} Roster
 * @typedef {wire.Record} RoundRecord
 *
 * @typedef {Pick<wire.PresenceReport, "watchers">} Presence Views say which members are here.
 * @typedef {wire.EmoteMessage} Emote
 * @typedef {wire.ChatMessage} Chat
 * @typedef {wire.Command} Command
 */

/**
 * A game adds its own fields to a round, to its players and to `you`. These types have the fields
 * of every game, unless they are given one game's, as each games/NAME/types.js does.
 *
 * @typedef {{round: object, player: wire.PublicPlayer, you: object}} AnyGame
 * @typedef {Omit<wire.TableView, "round"> & {round: Round | null}} Table
 * @typedef {Omit<wire.View, "table" | "you" | "tables"> & {table: Table, you: You, tables?: Table[]}} View
 */

/** @template {AnyGame} [G=AnyGame] @typedef {wire.PlayerView & G["player"]} Player */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {Omit<wire.RoundView, "players"> & {players: Player<G>[]} & G["round"]} Round
 */

/**
 * Only someone who was dealt in has the game's fields.
 * @template {AnyGame} [G=AnyGame]
 * @typedef {wire.YouView & wire.Private & Partial<G["you"]>} You
 */

/**
 * @typedef {Omit<wire.ErrorMessage, "code"> & {code: wire.ErrorMessage["code"] | "unanswered"}} Refusal
 *   The page itself makes an `unanswered` one when it gives up waiting.
 * @typedef {wire.Pong | wire.Hints | wire.TransferLink | wire.CombinationsMessage
 *   | wire.MovesMessage} Reply The answer to a command that changes nothing.
 * @typedef {View | Reply | Refusal | wire.PresenceMessage | Emote | Chat} Message
 */

/**
 * What a command of type T is answered with. Only a refusal has a `code` and a `message`.
 * @template {Command["type"]} [T=Command["type"]]
 * @typedef {Refusal | ((T extends Reply["type"] ? Extract<Reply, {type: T}> : T extends "ping" ? wire.Pong : View)
 *   & {code?: undefined, message?: undefined})} Answer
 */

export {};
