/** Everyone's place, tonight or in a match, with those who have gone home. */

import { scoreOf } from "./scene.js";

/**
 * @typedef {import("../../lib/protocol.js").Overview} Overview
 * @typedef {{id: string, name: string, score: number, wins: number, bot?: boolean}} Person
 * @typedef {{person: Person, score: number, place: number, isFinalist?: boolean}} Entry
 */

/**
 * Best first. Equal scores share a place, and among them more wins come first.
 * @param {{person: Person, score: number}[]} scored
 * @param {boolean} byWins False while the wins would give an ending away.
 * @returns {Entry[]}
 */
function ranked(scored, byWins) {
  const sorted = scored.sort(
    (a, b) => b.score - a.score || (byWins ? b.person.wins - a.person.wins : 0),
  );
  return sorted.map((entry) => ({
    ...entry,
    place: sorted.findIndex(({ score }) => score === entry.score) + 1,
  }));
}

/**
 * For a room of one table, whose view lists everyone.
 * @param {import("./scene.js").Scene} scene
 * @param {(person: Person) => boolean} [counts] Whom to include.
 */
export function leaderboard(scene, counts = () => true) {
  const { members, former } = scene.table;
  const scored = [...members, ...former].filter(counts).map((person) => ({
    person,
    score: scoreOf(scene, /** @type {import("./scene.js").Member} */ (person)),
  }));
  return ranked(scored, !scene.unrevealed);
}

/**
 * For a room of any size.
 * @param {Overview} overview
 * @param {(person: Person & {table?: number | null}) => boolean} counts Whom to include.
 */
export function roomLeaderboard({ members, former }, counts) {
  const people = [...members, ...former].filter(counts);
  return ranked(
    people.map((person) => ({ person, score: person.score })),
    true,
  );
}

/**
 * In the server's order. A finalist's score is that of the final, which is what places them.
 * @param {Overview} overview
 * @returns {Entry[]}
 */
export function matchLeaderboard({ match, members, former }) {
  const people = new Map([...members, ...former].map((person) => [person.id, person]));
  return (match?.standings ?? []).map(({ member, name, place, points, wins, final }) => ({
    person: { name, ...people.get(member), id: member, score: points, wins },
    score: final ?? points,
    place,
    isFinalist: typeof final === "number",
  }));
}

/** Whether the scoreboard has anything of theirs. @param {Person} person */
export const hasScored = ({ score, wins }) => score !== 0 || wins > 0;
