// Generated from the server's Structs by `make types`. Do not edit.

export type Wire =
  | Command
  | Plays
  | Move
  | Reading
  | RoomView
  | RosterView
  | TableView
  | YouView
  | PresenceReport
  | PresenceMessage
  | EmoteMessage
  | ChatMessage
  | View
  | ViewChange
  | RoomAnswer
  | TablesOverview
  | Pong
  | Hints
  | TransferLink
  | CombinationsMessage
  | MovesMessage
  | ErrorMessage
  | NiuRound
  | NiuPlayer
  | NiuYou
  | DoudizhuRound
  | DoudizhuPlayer
  | DoudizhuYou
  | PublicPlayer
  | Private
  | Record
  | Judgement;
export type Command =
  | ReadyCommand
  | CutDeckCommand
  | ListCombinationsCommand
  | ListMovesCommand
  | DealCommand
  | VoidCommand
  | PingCommand
  | SubscribeCommand
  | SitCommand
  | JoinAudienceCommand
  | RequestSeatCommand
  | WithdrawRequestCommand
  | ReturnCommand
  | RefuseSeatCommand
  | StandCommand
  | RenameCommand
  | LargePrintCommand
  | AutoCommand
  | EmoteCommand
  | HintCommand
  | TransferCommand
  | LeaveCommand
  | SetAvatarCommand
  | SetPinCommand
  | SayCommand
  | PredictCommand
  | WatchHandCommand
  | ShareHandCommand
  | ScoreRoundCommand
  | UndoRoundCommand
  | ClaimHostCommand
  | ConfigureCommand
  | AddBotCommand
  | RemoveCommand
  | ReadmitCommand
  | PauseCommand
  | LockCommand
  | HandOverCommand
  | ApproveSeatCommand
  | SetScoreCommand
  | AdjustScoreCommand
  | ResetScoresCommand
  | ShowPodiumCommand
  | SetTitleCommand
  | SeatMemberCommand
  | SeatEveryoneCommand
  | AddTableCommand
  | CloseTableCommand
  | FeatureTableCommand
  | StartMatchCommand
  | EndMatchCommand
  | MuteCommand
  | SetClockCommand
  | AddPersonCommand
  | GameMoveCommand;

export interface ReadyCommand {
  type: "ready";
  step?: string;
  on?: boolean;
}
export interface CutDeckCommand {
  type: "cut";
  commitment: string;
  entropy: string;
}
export interface ListCombinationsCommand {
  type: "combinations";
  step?: string;
  cards?: string[] | null;
  answers?: boolean;
}
export interface ListMovesCommand {
  type: "moves";
}
export interface DealCommand {
  type: "deal";
  step?: string;
  table?: number | null;
}
export interface VoidCommand {
  type: "void";
  step?: string;
  table?: number | null;
}
export interface PingCommand {
  type: "ping";
  version?: number | null;
}
export interface SubscribeCommand {
  type: "subscribe";
  parts: ("roster" | "tables")[];
}
export interface SitCommand {
  type: "sit";
  name: string;
  table?: number | null;
}
export interface JoinAudienceCommand {
  type: "join_audience";
  name: string;
}
export interface RequestSeatCommand {
  type: "request_seat";
  member: string;
}
export interface WithdrawRequestCommand {
  type: "withdraw_request";
}
export interface ReturnCommand {
  type: "return";
  member: string;
  pin: string | number;
}
export interface RefuseSeatCommand {
  type: "refuse_seat";
  request: string;
}
export interface StandCommand {
  type: "stand";
}
export interface RenameCommand {
  type: "rename";
  name: string;
}
export interface LargePrintCommand {
  type: "large_print";
  on: boolean;
  member?: string | null;
}
export interface AutoCommand {
  type: "auto";
  on: boolean;
  member?: string | null;
}
export interface EmoteCommand {
  type: "emote";
  emote: string;
  at?: string | null;
}
export interface HintCommand {
  type: "hint";
}
export interface TransferCommand {
  type: "transfer";
}
export interface LeaveCommand {
  type: "leave";
}
export interface SetAvatarCommand {
  type: "set_avatar";
  avatar: number;
}
export interface SetPinCommand {
  type: "set_pin";
  pin: string | number | null;
}
export interface SayCommand {
  type: "say";
  text: string;
}
export interface PredictCommand {
  type: "predict";
  choice: string | number;
  table?: number | null;
  round?: number | null;
}
export interface WatchHandCommand {
  type: "watch_hand";
  member: string | null;
}
export interface ShareHandCommand {
  type: "share_hand";
  member: string;
  on: boolean;
}
export interface ScoreRoundCommand {
  type: "score_round";
  points: {
    [k: string]: number;
  };
  lead?: string | null;
  table?: number | null;
  step?: string;
}
export interface UndoRoundCommand {
  type: "undo_round";
  table?: number | null;
  step?: string;
}
export interface ClaimHostCommand {
  type: "claim_host";
}
export interface ConfigureCommand {
  type: "configure";
  game?: string | null;
  rules?: {} | null;
  settings?: {} | null;
  table?: number | null;
  real_cards?: boolean | null;
}
export interface AddBotCommand {
  type: "add_bot";
  table?: number | null;
  level?: "easy" | "normal" | "strong";
}
export interface RemoveCommand {
  type: "remove";
  member: string;
}
export interface ReadmitCommand {
  type: "readmit";
  member: string;
}
export interface PauseCommand {
  type: "pause";
  on: boolean;
}
export interface LockCommand {
  type: "lock";
  on: boolean;
}
export interface HandOverCommand {
  type: "hand_over";
  member: string;
}
export interface ApproveSeatCommand {
  type: "approve_seat";
  request: string;
  code: string | number;
}
export interface SetScoreCommand {
  type: "set_score";
  member: string;
  score: number;
}
export interface AdjustScoreCommand {
  type: "adjust_score";
  member: string;
  by: number;
}
export interface ResetScoresCommand {
  type: "reset_scores";
}
export interface ShowPodiumCommand {
  type: "podium";
  on: boolean;
}
export interface SetTitleCommand {
  type: "set_title";
  title: string;
}
export interface SeatMemberCommand {
  type: "seat_member";
  member: string;
  table: number | null;
}
export interface SeatEveryoneCommand {
  type: "seat_everyone";
}
export interface AddTableCommand {
  type: "add_table";
  game: string;
  rules?: {} | null;
  real_cards?: boolean;
}
export interface CloseTableCommand {
  type: "close_table";
  table: number;
}
export interface FeatureTableCommand {
  type: "feature_table";
  table: number | null;
}
export interface StartMatchCommand {
  type: "start_match";
  stages?: number | null;
  deals?: number | null;
  minutes?: number | null;
  seating?: "ladder" | "mixed";
  scoring?: "places" | "points" | "skill";
  final?: boolean;
}
export interface EndMatchCommand {
  type: "end_match";
}
export interface MuteCommand {
  type: "mute";
  member: string;
  on: boolean;
}
export interface SetClockCommand {
  type: "set_clock";
  member: string;
  seconds: number | null;
}
export interface AddPersonCommand {
  type: "add_person";
  name: string;
  table?: number | null;
}
export interface GameMoveCommand {
  type: "bet" | "bid" | "concede" | "double" | "grab" | "pass" | "play" | "rob" | "show";
  step?: string;
  choice?: number | boolean | null;
  cards?: string[] | null;
  reading?: Reading | null;
}
export interface Reading {
  kind: string;
  faces: string;
}
export interface Plays {
  kind: string;
  refusal: string | null;
  faces: string[];
}
export interface Move {
  seat: number;
  type: string;
  choice?: number | boolean;
  cards?: string[];
  reading?: Reading;
  by?: "bot" | "clock";
}
export interface RoomView {
  title: string;
  host: string;
  opener: string;
  last_played: number | null;
  match: RoomMatch | null;
  tables: TableLine[];
  featured: number | null;
  audience: Caller[];
  members: RoomMember[];
  former: Scorer[];
  remembered: PersonView[];
  version: number;
}
export interface RoomMatch {
  number: number;
  state: "break" | "over" | "playing" | "waiting";
  stage: number;
  stages: number;
  deals: number | null;
  minutes: number | null;
  ends_at: number | null;
  paused_at: number | null;
  seating: "ladder" | "mixed";
  scoring: "places" | "points" | "skill";
  final: boolean;
  on_podium: boolean;
  draw: Draw | null;
  standings: Standing[];
  next_at: number | null;
  next_seating: NextSeating[];
  tables: TableProgress[];
}
export interface Draw {
  through: string[];
  out: string[];
}
export interface Standing {
  member: string;
  name: string;
  place: number | null;
  points: number;
  deals: number;
  wins: number;
  final?: number;
  won?: number;
  average?: number;
}
export interface NextSeating {
  table: number;
  members: string[];
}
export interface TableProgress {
  number: number;
  played: number;
  playing: boolean;
  last_deal: boolean;
}
export interface TableLine {
  number: number;
  game: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  measures_skill: boolean;
  real_cards: boolean;
  phase: string;
  step: string;
  round: number;
  seats: number;
  fewest: number;
  queue: string[];
  host_actions: string[];
}
export interface Caller {
  member: string;
  name: string;
  right: number;
  made: number;
}
export interface RoomMember {
  id: string;
  name: string;
  presence: "away" | "gone" | "here" | "left" | "no_phone" | "removed";
  score: number;
  wins: number;
  avatar: number;
  level?: "easy" | "normal" | "strong";
  no_phone?: boolean;
  has_pin?: boolean;
  muted?: boolean;
  large_print?: boolean;
  turn_seconds?: number;
  bot: boolean;
  place: number | null;
  table: number | null;
  seat: number | null;
  voids: number;
  auto: boolean;
  absent: boolean;
  wants_seat?: boolean;
}
export interface Scorer {
  id: string;
  name: string;
  presence: "away" | "gone" | "here" | "left" | "no_phone" | "removed";
  score: number;
  wins: number;
  avatar: number;
  level?: "easy" | "normal" | "strong";
  no_phone?: boolean;
  has_pin?: boolean;
  muted?: boolean;
  large_print?: boolean;
  turn_seconds?: number;
  bot: boolean;
  place: number | null;
}
export interface PersonView {
  id: string;
  name: string;
  presence: "away" | "gone" | "here" | "left" | "no_phone" | "removed";
  score: number;
  wins: number;
  avatar: number;
  level?: "easy" | "normal" | "strong";
  no_phone?: boolean;
  has_pin?: boolean;
  muted?: boolean;
  large_print?: boolean;
  turn_seconds?: number;
}
export interface RosterView {
  title: string;
  host: string;
  opener: string;
  last_played: number | null;
  match: RoomMatch | null;
  tables: TableLine[];
  featured: number | null;
  audience: Caller[];
  members: RoomMember[];
  former: Scorer[];
  remembered: PersonView[];
}
export interface TableView {
  code: string;
  title: string;
  number: number;
  tables: number;
  practice: boolean;
  real_cards: boolean;
  scored: RealRound | null;
  undone: RealRound | null;
  wait: WaitView | null;
  match: TableMatch | null;
  game: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  settings: Settings;
  host: string;
  opener: string;
  seats: number;
  paused: boolean;
  locked: boolean;
  podium: boolean;
  podium_shown: boolean;
  claimable: boolean;
  waits_for_host: boolean;
  claimed_from: string | null;
  members: TableMember[];
  former: PersonView[];
  queue: string[];
  waiting: number;
  requests: RequestView[];
  notices: NoticeView[];
  next: NextDeal;
  phase: string;
  step: string;
  round: RoundView | null;
}
export interface RealRound {
  format: number;
  room: string;
  table: number;
  number: number;
  ended: number;
  game: string;
  real_cards: boolean;
  by: string;
  players: RealPlayer[];
  void: boolean;
  lead?: number;
  undoes?: number;
  counted?: number;
}
export interface RealPlayer {
  seat: number;
  member: string;
  name: string;
  points: number;
}
export interface WaitView {
  awaited:
    | "break"
    | "match"
    | "move"
    | "pause"
    | "players"
    | "podium"
    | "ready"
    | "return"
    | "score"
    | "seat"
    | "stage"
    | "void";
  whom: string[];
  until: number | null;
}
export interface TableMatch {
  number: number;
  state: "break" | "over" | "playing" | "waiting";
  stage: number;
  stages: number;
  deals: number | null;
  minutes: number | null;
  ends_at: number | null;
  paused_at: number | null;
  seating: "ladder" | "mixed";
  scoring: "places" | "points" | "skill";
  final: boolean;
  on_podium: boolean;
  draw: Draw | null;
  played: number;
  last_deal: boolean;
  next_at: number | null;
}
export interface Settings {
  turn_seconds: number;
  bot_seconds: number;
  rotation: "in_turn" | "loser" | "off";
  break_seconds: number;
  hand_watching: boolean;
  hints: boolean;
  counter: boolean;
}
export interface TableMember {
  id: string;
  name: string;
  presence: "away" | "gone" | "here" | "left" | "no_phone" | "removed";
  score: number;
  wins: number;
  avatar: number;
  level?: "easy" | "normal" | "strong";
  no_phone?: boolean;
  has_pin?: boolean;
  muted?: boolean;
  large_print?: boolean;
  turn_seconds?: number;
  table: number | null;
  seat: number | null;
  voids: number;
  bot: boolean;
  auto: boolean;
  timeouts: number;
  ready: boolean;
  watchers: string[];
}
export interface RequestView {
  id: string;
  member: string;
  name: string;
  presence: "away" | "gone" | "here" | "left" | "no_phone" | "removed";
  approved: boolean;
}
export interface NoticeView {
  id: number;
  type: string;
  at: number;
  by?: string;
  name?: string;
  value?:
    | boolean
    | number
    | string
    | {
        [k: string]: boolean | number | string;
      };
  table?: number;
}
export interface NextDeal {
  number: number;
  commitment: string;
  yields: string | null;
  entering: string[];
  leaving: string[];
}
export interface RoundView {
  number: number;
  game: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  commitment: string;
  cuts: Cut[];
  secret: string | null;
  void: boolean;
  waiting_for: number[];
  deadline: number | null;
  predicting: boolean;
  predictions?: Backing[];
  players: PlayerView[];
}
export interface Cut {
  seat: number;
  entropy: string;
}
export interface Backing {
  choice: string | number;
  count: number;
}
export interface PlayerView {
  seat: number;
  member: string;
  name: string;
  left: boolean;
  points: number | null;
  figures?: Figures;
}
export interface Figures {
  par: number;
  skill: number;
  rest: number;
}
export interface YouView {
  member: string | null;
  name: string | null;
  left_as?: string;
  table: number | null;
  seat: number | null;
  request: string | null;
  request_code: string | null;
  match: OwnStanding | null;
  watching: WatchedHand | null;
  asked_to_watch?: string | null;
  watchers?: Watcher[];
  predicted?: number | string;
  may_delete: boolean;
  actions: Action[];
}
export interface OwnStanding {
  place: number | null;
  of: number;
  points: number;
  average: number | null;
  ahead: number | null;
  behind: number | null;
  next: NextTable | null;
}
export interface NextTable {
  table: number;
  with: string[];
  bots: number;
}
export interface WatchedHand {
  member: string;
  seat: number;
  hand: string[];
}
export interface Watcher {
  member: string;
  name: string;
  allowed: boolean;
}
export interface Action {
  type: string;
  choices?: (boolean | number | string)[];
}
export interface PresenceReport {
  online: string[];
  watchers: number;
}
export interface PresenceMessage {
  type: "presence";
  online: string[];
  watchers: number;
}
export interface EmoteMessage {
  type: "emote";
  member: string;
  name: string;
  table: number;
  emote: string;
  at?: string;
  id?: number;
}
export interface ChatMessage {
  type: "chat";
  member: string;
  name: string;
  table: number;
  text: string;
  id?: number;
}
export interface View {
  type: "view";
  version: number;
  now: number;
  table: TableView;
  you: YouView;
  ack?: string;
  roster?: RosterView;
  tables?: TableView[];
  presence?: PresenceReport;
  events?: (EmoteMessage | ChatMessage)[];
  cursor?: string;
}
export interface ViewChange {
  type: "change";
  version: number;
  now: number;
  table: unknown;
  you: unknown;
  ack?: string;
  roster: unknown;
  tables: unknown;
  presence?: PresenceReport;
  events?: (EmoteMessage | ChatMessage)[];
  cursor?: string;
}
export interface RoomAnswer {
  title: string;
  host: string;
  opener: string;
  last_played: number | null;
  match: RoomMatch | null;
  tables: TableLine[];
  featured: number | null;
  audience: Caller[];
  members: RoomMember[];
  former: Scorer[];
  remembered: PersonView[];
  version: number;
  online: string[];
  cursor: string;
}
export interface TablesOverview {
  version: number;
  now: number;
  online: string[];
  cursor: string;
  room: RoomAnswer | null;
  tables: TableView[];
}
export interface Pong {
  type: "pong";
  id: string | null;
  version: number;
}
export interface Hints {
  type: "hint";
  id: string | null;
  options: string[][];
  pass: boolean;
  why: string;
  choice: number | boolean | null;
}
export interface TransferLink {
  type: "transfer";
  id: string | null;
  url: string;
}
export interface CombinationsMessage {
  type: "combinations";
  id: string | null;
  plays: Plays[];
  covers: string;
  groups: string[];
}
export interface MovesMessage {
  type: "moves";
  id: string | null;
  moves: Move[];
}
export interface ErrorMessage {
  type: "error";
  id: string | null;
  code:
    | "ambiguous_play"
    | "bad_message"
    | "illegal_play"
    | "locked"
    | "name_taken"
    | "not_allowed"
    | "rate_limited"
    | "room_full"
    | "stale"
    | "unavailable";
  message: string;
  reason?: string;
  readings?: Reading[];
  member?: string;
}
export interface NiuRound {
  banker: number | null;
  ranking: number[] | null;
  contenders: number[];
  tiebreaks: TiebreakView[];
}
export interface TiebreakView {
  winner: number;
  loser: number;
  cards: string[] | null;
}
export interface NiuPlayer {
  count: number;
  cards: string[] | null;
  grab: number | null;
  bet: number | null;
  shown: boolean;
  place: number | null;
  missed: WorthView | null;
  kind: string | null;
  pays: number | null;
  split: SplitView | null;
  jokers: (string | null)[] | null;
}
export interface WorthView {
  kind: string | null;
  pays: number | null;
  split: SplitView | null;
  jokers: (string | null)[] | null;
}
export interface SplitView {
  three: string[];
  two: string[];
  swapped?: string[];
}
export interface NiuYou {
  hand: string[];
  grab: number | null;
  bet: number | null;
  kind: string | null;
  pays: number | null;
  split: SplitView | null;
  jokers: (string | null)[] | null;
}
export interface DoudizhuRound {
  landlord: number | null;
  forced: boolean;
  bottom: string[] | null;
  wild: string | null;
  second_wild: string | null;
  wilds: string;
  last: LastView | null;
  stake: number | null;
  multiplier: number;
  factors: {
    [k: string]: number;
  };
  capped: boolean;
  played: string;
  handicap: number;
  winner: ("landlord" | "peasants") | null;
  conceded: boolean;
  calling: boolean;
  deck: DeckView;
}
export interface LastView {
  cards: string[];
  kind: string | null;
  faces?: string;
  seat: number;
}
export interface DeckView {
  faces: string;
  decks: number;
  bottom: number;
}
export interface DoudizhuPlayer {
  count: number;
  cards: string[] | null;
  bid: number | null;
  rob: boolean | null;
  calling: boolean;
  double: number | boolean | null;
  conceded: boolean;
  open: boolean;
  last: TurnView | null;
}
export interface TurnView {
  cards: string[];
  kind: string | null;
  faces?: string;
}
export interface DoudizhuYou {
  hand: string[];
  double: number | boolean | null;
  can_beat: boolean;
}
export interface PublicPlayer {
  count: number;
  cards: string[] | null;
}
export interface Private {
  hand: string[];
}
export interface Record {
  format: number;
  room: string;
  number: number;
  ended: number;
  game: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  void: boolean;
  commitment: string;
  secret: string;
  cuts: Cut[];
  carried: {
    [k: string]: number;
  };
  players: RecordedPlayer[];
  moves: Move[];
  table: number;
  lead?: number;
  match?: number;
  stage?: number;
  critic?: number;
}
export interface RecordedPlayer {
  seat: number;
  member: string;
  name: string;
  dealt: string[];
  points: number;
  bot?: boolean;
  feat?: Feat;
  par?: number;
  skill?: number;
}
export interface Feat {
  kind: string;
  rank: number;
}
export interface Judgement {
  index: number;
  best: Rating[];
  made: Rating;
  why: Reason;
  cost: number;
  costly: boolean;
}
export interface Rating {
  move: Move;
  chance: number;
  points: number;
}
export interface Reason {
  template: string;
  values: {};
}
