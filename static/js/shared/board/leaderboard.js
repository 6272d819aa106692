/** Everyone's place, tonight or in a match, with those who have gone home. */

import { scoreOf } from "./scene.js";

/**
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {{id: string, name: string, score: number, wins: number, bot?: boolean}} Person
 * @typedef {{person: Person, score: number, place: number, isFinalist?: boolean}} Entry
 */

/**
 * Ranks people from best to worst. Equal scores share a place, and more wins are listed first.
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
 * The evening's places.
 * @param {Roster} roster
 * @param {(person: Person & {table?: number | null}) => boolean} counts Whom to include.
 * @param {import("./scene.js").Scene} [scene] An ending that it still holds back is left out.
 */
export function leaderboard({ members, former }, counts, scene) {
  const scored = [...members, ...former]
    .filter(counts)
    .map((person) => ({ person, score: scene ? scoreOf(scene, person) : person.score }));
  return ranked(scored, !scene?.unrevealed);
}

/**
 * Lists a match's entrants in the server's order. A finalist shows their score in the final.
 * @param {Roster} roster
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

/** Whether a person has any points or wins. @param {Person} person */
export const hasScored = ({ score, wins }) => score !== 0 || wins > 0;
