/** Asks one of the whole room's routes again and again, each time for what is new. */

import { page } from "../lib/page.js";

const RETRY_MS = 2000;
// The server answers within 20 seconds. A request that takes longer has lost its network.
const SILENCE_MS = 26000;

/**
 * @param {"room.json" | "tables.json"} route
 * @param {number} pauseMs Between an answer and the next request.
 * @param {(answer: any, isFirst: boolean) => void} onAnswer `isFirst` after a start or a failure.
 * @returns {{start: () => void, stop: () => void}} `start` asks at once, even if it has started.
 */
export function longPoll(route, pauseMs, onAnswer) {
  let request = new AbortController();
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    request.abort();
  }

  /** @param {{version: number, cursor: string}} [known] With it, the server waits for a change. */
  async function poll(known) {
    stop();
    request = new AbortController();
    const { signal } = request;
    timer = setTimeout(() => poll(), SILENCE_MS);
    const query = known ? `?after=${known.version}&cursor=${known.cursor}` : "";
    const answer = await fetch(`/r/${page.code}/${route}${query}`, { signal, cache: "no-store" })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (signal.aborted) return;
    clearTimeout(timer);
    timer = setTimeout(() => poll(answer ?? undefined), answer ? pauseMs : RETRY_MS);
    if (answer) onAnswer(answer, !known);
  }

  return { start: () => void poll(), stop };
}
