/** Everyone's place tonight, with those who have gone home. */

import { scoreOf } from "./scene.js";

/**
 * @typedef {{id: string, name: string, score: number, wins: number, bot?: boolean}} Person
 * @typedef {{person: Person, score: number, place: number}} Entry
 */

/**
 * Best first. Equal scores share a place, and among them more wins come first.
 * @param {import("./scene.js").Scene} scene
 * @param {(person: Person) => boolean} [counts] Whom to include.
 * @returns {Entry[]}
 */
export function leaderboard(scene, counts = () => true) {
  const { members, former } = scene.table;
  const sorted = [...members, ...former]
    .filter(counts)
    .map((person) => ({
      person,
      score: scoreOf(scene, /** @type {import("./scene.js").Member} */ (person)),
    }))
    .sort((a, b) => b.score - a.score || (scene.unrevealed ? 0 : b.person.wins - a.person.wins));
  return sorted.map((entry) => ({
    ...entry,
    place: sorted.findIndex(({ score }) => score === entry.score) + 1,
  }));
}
