/**
 * Chooses the table that is worth watching. It is a pure function of public views and the time, so
 * the TV and a phone that follows it need no word from each other.
 *
 * @typedef {import("../../lib/protocol.js").Table} Table
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {import("../../shared/board/game-types.js").Drama} Drama
 * @typedef {"pinned" | "final" | "leader" | import("../../shared/board/game-types.js").Thrill} Reason
 *
 * @typedef {object} Shot What is on the screen. Pass it to the next call.
 * @property {number} table
 * @property {Reason | null} reason
 * @property {number} since When this table was cut to.
 * @property {number | null} playing The number of its round in play, when it was last looked at.
 * @property {number} readAt By this time its latest result has been revealed and read.
 *
 * @typedef {object} Floor
 * @property {Table[]} tables
 * @property {Roster} roster
 * @property {number | null} pinned
 * @property {Record<string, Drama>} dramas By game.
 */

/** A table in play keeps the screen for this long, and any other for the shorter time. */
const SHOT_MS = { playing: 20000, idle: 4000 };
const READING_MS = { result: 5000, aPlayer: 300 };
/** A table in play is left only for one that is this much more interesting. */
const MARGIN = 2;
const INTEREST = { final: 100, inPlay: 20, leader: 3, chaser: 1, onlyBots: -10 };

/** @param {Table} table */
const roundInPlay = ({ round, phase }) => (phase === "done" ? null : round);

/** Whether it is the table of a final that still has deals to play. @param {Table} table */
const playsFinal = ({ number, match, wait }) =>
  number === 1 &&
  match?.state === "playing" &&
  match.final &&
  match.stage === match.stages &&
  wait?.awaited !== "stage";

/** @param {Roster} roster @returns {Map<string, number | null>} */
function placesIn({ match, members }) {
  return match?.state === "playing"
    ? new Map(match.standings.map(({ member, place }) => [member, place]))
    : new Map(members.map(({ id, place }) => [id, place]));
}

/**
 * A table where nothing moves has an interest of 0.
 * @param {Table} table
 * @param {Map<string, number | null>} places
 * @param {Floor["dramas"]} dramas
 * @returns {{table: number, interest: number, reason: Reason | null}}
 */
function rated(table, places, dramas) {
  const [{ number, members }, round] = [table, table.wait ? null : roundInPlay(table)];
  if (playsFinal(table)) return { table: number, interest: INTEREST.final, reason: "final" };
  if (!round) return { table: number, interest: 0, reason: null };
  const { tension, thrill } = dramas[round.game].tension(round);
  const ranks = round.players.map(({ member }) => places.get(member));
  const interest =
    INTEREST.inPlay +
    tension +
    (ranks.includes(1) ? INTEREST.leader : 0) +
    (ranks.includes(2) || ranks.includes(3) ? INTEREST.chaser : 0) +
    (members.every(({ seat, bot }) => bot || seat === null) ? INTEREST.onlyBots : 0);
  return { table: number, interest, reason: thrill ?? (ranks.includes(1) ? "leader" : null) };
}

/** Notes that the round on the screen has ended. @type {(shot: Shot, table: Table, floor: Floor, now: number) => Shot} */
function followed(shot, table, { dramas }, now) {
  const [{ round }, playing] = [table, roundInPlay(table)?.number ?? null];
  if (shot.playing === null || shot.playing === playing || !round) return { ...shot, playing };
  const revealMs = playing === null && !round.void ? dramas[round.game].revealMs(round) : 0;
  const readingMs = READING_MS.result + READING_MS.aPlayer * round.players.length;
  return { ...shot, playing, readAt: now + revealMs + readingMs };
}

/**
 * @param {Shot | null} before Null when the screen has just been switched on.
 * @param {Floor} floor
 * @param {number} now In milliseconds, on any clock that does not jump.
 * @returns {Shot}
 */
export function direct(before, floor, now) {
  const { tables, roster, pinned, dramas } = floor;
  const places = placesIn(roster);
  const ratings = tables.map((table) => rated(table, places, dramas));
  const best = ratings.reduce((one, other) => (other.interest > one.interest ? other : one));
  const wanted = ratings.find(({ table }) => table === pinned) ?? best;
  /** @type {(rating: typeof best) => Reason | null} */
  const reasonOf = ({ table, reason }) => (table === pinned ? "pinned" : reason);
  const playing = roundInPlay(tables[ratings.indexOf(wanted)])?.number ?? null;
  const cut = { table: wanted.table, reason: reasonOf(wanted), since: now, playing, readAt: now };

  const place = tables.findIndex(({ number }) => number === before?.table);
  if (!before || place < 0) return cut;
  const current = ratings[place];
  const shot = { ...followed(before, tables[place], floor, now), reason: reasonOf(current) };
  if (wanted === current || now < shot.readAt) return shot;
  if (wanted.table === pinned) return cut;
  const isLive = current.interest > 0;
  if (now - shot.since < (isLive ? SHOT_MS.playing : SHOT_MS.idle)) return shot;
  const isClimax = current.reason === "climax" && wanted.reason !== "final";
  return !isClimax && wanted.interest - current.interest >= MARGIN ? cut : shot;
}
