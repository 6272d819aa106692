/** What a browser writes down about a room's deals, to hold the server to it afterwards. */

import { beyond, judgeDeal } from "./verdict.js";

/**
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {Record<string, import("./shuffle.js").Dealing>} Dealings By game.
 *
 * @typedef {object} Notes One deal, from its commitment until it is judged.
 * @property {string} commitment The first one seen for this deal.
 * @property {boolean} promised Whether that was before the deal.
 * @property {string[]} offered The cuts that this browser's tabs sent.
 * @property {string} [accepted] The one that the server acknowledged.
 * @property {string} [member]
 * @property {{seat: number, withBottom: boolean, cards: string[]}[]} sightings
 * @property {boolean} [dealt] The round was seen to begin.
 * @property {boolean} [sawHand]
 * @property {string[]} [bottom]
 * @property {import("./shuffle.js").Draws} draws Each as it was first shown.
 * @property {boolean} [moved] The seat may have moved to another browser, which clears its cut.
 * @property {boolean} [excused] The deal may since have got a new secret for an honest reason.
 * @property {boolean} [restored] This browser saw that reason, which is not merely possible.
 * @property {boolean} [resealed] The commitment replaced another, with no reason seen.
 *
 * @typedef {{table: number, number: number}} Place Each table counts its own rounds.
 *
 * @typedef {ReturnType<typeof judgeDeal> & {table?: number, number: number, commitment: string,
 *   promise: string, secret: string, acknowledged?: boolean}} Result `promise` is the commitment first seen.
 *
 * @typedef {object} Notebook
 * @property {Record<string, Notes>} open By `keyOf` their place.
 * @property {Result[]} results Oldest first.
 * @property {number} noticedAt The time of the newest notice read.
 * @property {number} restoredAt
 */

const NOTICES_IN_A_VIEW = 5;
const RESULTS_KEPT = 12;

/** @returns {Notebook} */
export const emptyNotebook = () => ({ open: {}, results: [], noticedAt: 0, restoredAt: 0 });

/** Table 1 goes by the round alone, as in notebooks from before rooms had tables. @param {Place} place */
const keyOf = ({ table, number }) => (table === 1 ? `${number}` : `${number}@${table}`);

/**
 * Lists the deals that have not been judged yet.
 * @type {(book: Notebook) => (Place & {notes: Notes})[]}
 */
export const openDeals = (book) =>
  Object.entries(book.open).map(([key, notes]) => {
    const [number, table = 1] = key.split("@").map(Number);
    return { table, number, notes };
  });

/**
 * Finds a round's result by its number and commitment, which no two tables share.
 * @type {(book: Notebook, deal: {number: number, commitment: string}) => Result | undefined}
 */
export const resultOf = (book, { number, commitment }) =>
  book.results.find((result) => result.number === number && result.commitment === commitment);

/**
 * Write down what a view shows, and judge its round if that has ended.
 * @type {(book: Notebook, view: View, dealings: Dealings) => void}
 */
export function noteView(book, view, dealings) {
  // A tab that slept through a restore may still deliver views from before it.
  if (view.now < book.restoredAt) return;
  const { table, you } = view;
  noteHonestChanges(book, view);
  if (table.real_cards) return;
  notesFor(book, table.number, table.next, true);

  const round = table.round;
  const notes = round && notesFor(book, table.number, round, false);
  if (!round || !notes) return;
  notes.dealt = true;
  const { bottom, bottomSeat, draws = {} } = dealings[round.game].shown?.(round) ?? {};
  const own = round.players.find((player) => player.member === you.member);
  if (own) {
    notes.member = own.member;
    if (you.hand.length > 0) notes.sawHand = true;
    noteCards(notes, own.seat, you.hand, bottomSeat);
  }
  for (const player of round.players) noteCards(notes, player.seat, player.cards ?? [], bottomSeat);
  if (!notes.bottom && bottom) notes.bottom = bottom;
  for (const [name, drawn] of Object.entries(draws)) {
    if (drawn !== null && !(name in notes.draws)) notes.draws[name] = drawn;
  }
  const place = { table: table.number, number: round.number };
  if (round.secret) noteEnd(book, place, { ...round, secret: round.secret }, dealings);
}

/**
 * @param {Notebook} book
 * @param {Place & {commitment: string, member: string, entropy: string,
 *   accepted: boolean}} cut
 */
export function noteCut(book, { commitment, member, entropy, accepted, ...place }) {
  const notes = book.open[keyOf(place)];
  if (notes?.commitment !== commitment) return;
  if (!notes.offered.includes(entropy)) notes.offered.push(entropy);
  if (accepted) notes.accepted = notes.accepted ?? entropy;
  notes.member = notes.member ?? member;
}

/** @type {(book: Notebook, place: Place, round: import("./verdict.js").Ended, dealings: Dealings) => void} */
export function noteEnd(book, { table, number }, round, dealings) {
  const notes = book.open[keyOf({ table, number })];
  delete book.open[keyOf({ table, number })];
  // A round with real cards took that number, and there is nothing to check.
  if (!round.commitment && notes?.sightings.length === 0) return;
  if (!notes || (notes.excused && notes.commitment !== round.commitment)) return;
  const { commitment, secret } = round;
  if (resultOf(book, { number, commitment })) return;
  const promise = notes.commitment;
  const judged = judgeDeal(notes, round, dealings[round.game]);
  book.results.push({ table, number, commitment, promise, secret, ...judged });
  const warning = book.results.find((result) => result.verdict === "mismatch");
  book.results = book.results.filter(
    (result, index) => result === warning || index >= book.results.length - RESULTS_KEPT,
  );
}

/**
 * Three things may change a deal without any cheating: a restored backup draws new secrets for
 * rounds that already had commitments, so does a table that is closed and opened again, and moving
 * a seat to another browser clears its cut. All are announced to everyone.
 * If notices may have been missed, no alarm is raised either. A server could make that happen on
 * purpose, though, so a deal that then differs never counts as checked.
 * @type {(book: Notebook, view: View) => void}
 */
function noteHonestChanges(book, view) {
  const { you } = view;
  const { notices } = view.table;
  const fresh = notices.filter((notice) => notice.at > book.noticedAt);
  const restore = notices.filter((notice) => notice.type === "restored").pop();
  const missedSome = fresh.length >= NOTICES_IN_A_VIEW;
  const restored = restore && restore.at !== book.restoredAt;
  const movers = fresh.filter(({ type }) => type === "seat_moved").map(({ value }) => value);
  for (const { table, notes } of openDeals(book)) {
    const explained = restored || (!notes.dealt && mayHaveClosed(table, view, fresh));
    if (explained) notes.restored = true;
    if (explained || missedSome) notes.excused = true;
    const moved = missedSome || movers.includes(notes.member) || notes.member !== you.member;
    if (moved && notes.offered.length > 0) notes.moved = true;
  }
  if (restore) book.restoredAt = restore.at;
  book.noticedAt = Math.max(book.noticedAt, ...fresh.map((notice) => notice.at));
}

/**
 * Table 1 never closes. Another may when the host says so, when a match begins, or at any time
 * after this browser's member has left it.
 * @type {(number: number, view: View, notices: import("../../lib/protocol.js").Notice[]) => boolean}
 */
function mayHaveClosed(number, { table, you }, notices) {
  const left = number !== table.number && number !== you.table;
  const announced = notices.some(
    ({ type, value }) => type === "start_match" || (type === "close_table" && value === number),
  );
  return number !== 1 && (left || announced);
}

/**
 * @param {Notebook} book
 * @param {number} table
 * @param {{number: number, commitment: string}} deal
 * @param {boolean} promised
 * @returns {Notes | undefined} None for a deal that has been judged.
 */
function notesFor(book, table, { number, commitment }, promised) {
  const key = keyOf({ table, number });
  const known = book.open[key];
  if (known && (!known.excused || known.commitment === commitment)) return known;
  if (resultOf(book, { number, commitment })) return undefined;
  const resealed = known && !known.restored;
  book.open[key] = { commitment, promised, resealed, offered: [], sightings: [], draws: {} };
  return book.open[key];
}

/** @type {(notes: Notes, seat: number, cards: string[], bottomSeat?: number | null) => void} */
function noteCards(notes, seat, cards, bottomSeat) {
  if (cards.length === 0) return;
  const withBottom = seat === bottomSeat;
  const known = notes.sightings.find((old) => old.seat === seat && old.withBottom === withBottom);
  if (known) known.cards.push(...beyond(known.cards, cards));
  else notes.sightings.push({ seat, withBottom, cards: [...cards] });
}
