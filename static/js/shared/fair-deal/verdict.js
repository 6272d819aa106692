/** Compares what a browser noted of a deal with what the revealed secret deals. */

import { commitmentTo, dealAgain } from "./shuffle.js";

/**
 * @typedef {import("./notebook.js").Notes} Notes
 * @typedef {"commitment" | "secret" | "cut" | "cards" | "draw"} Problem
 * @typedef {"checked" | "mismatch" | "resealed" | "watched" | "joined" | "late" | "elsewhere"
 *   | "unseen"} Verdict
 * @typedef {Omit<import("./shuffle.js").Revealed, "players"> & {commitment: string,
 *   players: {seat: number, member: string, dealt?: string[]}[]}} Ended
 */

/**
 * @param {Notes} notes
 * @param {Ended} round
 * @param {import("./shuffle.js").Dealing} dealing
 * @returns {{verdict: Verdict, problems: Problem[], cut?: string}} `cut` is this browser's, if used.
 */
export function judgeDeal(notes, round, dealing) {
  const seat = round.players.find((player) => player.member === notes.member)?.seat;
  const listed = round.cuts.find((cut) => cut.seat === seat)?.entropy;
  const cut = listed && notes.offered.includes(listed) ? listed : undefined;
  // Only an acknowledged cut must be in the deal. Any other may have arrived after it.
  const required = seat === undefined || notes.moved ? undefined : notes.accepted;
  const deal = dealAgain(round, dealing);

  /** @type {[Problem, boolean][]} */
  const findings = [
    ["commitment", round.commitment !== notes.commitment],
    ["secret", commitmentTo(round.secret) !== round.commitment],
    ["cut", required !== undefined && listed !== required],
    ["cards", !cardsAgree(notes, round, deal)],
    ["draw", Object.entries(notes.draws).some(([name, seen]) => seen !== deal.draws[name])],
  ];
  const problems = findings.filter(([, found]) => found).map(([problem]) => problem);

  /** @type {[Verdict, boolean][]} */
  const shortfalls = [
    ["mismatch", problems.length > 0],
    ["resealed", Boolean(notes.resealed)],
    ["joined", !notes.promised],
    ["watched", seat === undefined],
    ["late", !listed],
    ["elsewhere", !cut],
    ["unseen", !notes.sawHand],
  ];
  return { verdict: shortfalls.find(([, applies]) => applies)?.[0] ?? "checked", problems, cut };
}

/** @type {(notes: Notes, round: Ended, deal: ReturnType<typeof dealAgain>) => boolean} */
function cardsAgree(notes, round, { hands, bottom }) {
  return (
    notes.sightings.every(({ seat, withBottom, cards }) =>
      contains([...(hands[seat] ?? []), ...(withBottom ? bottom : [])], cards),
    ) &&
    contains(bottom, notes.bottom ?? []) &&
    round.players.every(({ seat, dealt }) => !dealt || dealt.join() === hands[seat].join())
  );
}

/** @type {(all: string[], some: string[]) => boolean} */
const contains = (all, some) => beyond(all, some).length === 0;

/**
 * Returns the cards of `some` that `all` lacks. With two decks, each copy of a card counts.
 * @type {(all: string[], some: string[]) => string[]}
 */
export function beyond(all, some) {
  const left = [...some];
  for (const card of all) {
    if (left.includes(card)) left.splice(left.indexOf(card), 1);
  }
  return left;
}
