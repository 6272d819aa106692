/** Lists of people in the order of their places, tonight or in a match. The server gives the places. */

import { shownPoints } from "../../lib/points.js";

/**
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {{id: string, name: string, score: number, wins: number, bot?: boolean}} Person
 * @typedef {{person: Person, score: number, place: number | null, isFinalist?: boolean, won?: number | null}} Entry
 *   Where `score` is skill, `won` is the points really won.
 */

const NO_PLACE = Number.MAX_SAFE_INTEGER;

/**
 * Those who share a place are listed by their wins, and those who have none come last.
 * @template {{place?: number | null, wins: number}} T
 * @param {T[]} people
 */
export const byPlace = (people) =>
  [...people].sort((a, b) => (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) || b.wins - a.wins);

/**
 * Whether a member belongs on tonight's lists. Spare bots, the audience and those who have not come do not.
 * @param {import("../room/roster.js").Person} member
 */
export const isAtTheParty = ({ place, table, wants_seat }) => Boolean(place || table || wants_seat);

/** Lists the evening's places, and after them those who are at a table and have none yet. @param {Roster} roster @returns {Entry[]} */
export function leaderboard({ members, former }) {
  const people = [
    ...members.filter(({ place, table }) => place || table),
    ...former.filter(({ place }) => place),
  ];
  return byPlace(people).map((person) => ({ person, score: person.score, place: person.place }));
}

/** @param {Roster} roster @returns {Entry[]} */
export function matchLeaderboard({ match, members, former }) {
  const people = new Map([...members, ...former].map((person) => [person.id, person]));
  return (match?.standings ?? []).map((line) => {
    const { member, name, place, points, wins, final, won } = line;
    return {
      person: { name, ...people.get(member), id: member, score: points, wins },
      score: shownPoints(line, points),
      place,
      isFinalist: typeof final === "number",
      won,
    };
  });
}
