/** The evening's standings, as /r/CODE/standings.json gives them (docs/records.md). */

/**
 * @typedef {{game: string, kind: string, round: number}} Best
 * @typedef {{member: string, name: string, bot: boolean, present: boolean, place: number | null,
 *   score: number, rounds: number, wins: number, leads: number, best: Best[],
 *   line: (number | null)[]}} Standing
 * @typedef {{rounds: number, players: Standing[], chart: {rounds: number[]}}} Standings
 */

/**
 * @param {string} code
 * @returns {Promise<Standings>}
 */
export async function fetchStandings(code) {
  const response = await fetch(`/r/${code}/standings.json`, { cache: "no-store" });
  if (!response.ok) throw new Error(`standings.json answered ${response.status}`);
  return response.json();
}
