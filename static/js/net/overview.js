/** Follows `room.json`, the whole room at a glance, for as long as something on the page watches. */

import { page } from "../lib/page.js";

/** @typedef {import("../lib/protocol.js").Overview} Overview */

// In a large room something changes all the time, and each answer lists everyone.
const PAUSE_MS = 400;
const RETRY_MS = 2000;
// The server answers within 20 seconds. A request that takes longer has lost its network.
const SILENCE_MS = 26000;

/** @type {Set<(overview: Overview) => void>} */
const watchers = new Set();
/** @type {Overview | null} */
let latest = null;
let request = new AbortController();
let timer = 0;

/** Null while nothing watches, and until the first answer has come. */
export const currentOverview = () => latest;

/**
 * Calls `handler` with the room soon, and after each change. All watchers share one request.
 * @param {(overview: Overview) => void} handler
 * @returns {() => void} Stops watching.
 */
export function watchOverview(handler) {
  watchers.add(handler);
  if (watchers.size === 1) poll();
  else Promise.resolve().then(() => latest && watchers.has(handler) && handler(latest));
  return () => {
    watchers.delete(handler);
    if (watchers.size > 0) return;
    cancel();
    latest = null;
  };
}

/** Asks at once, so that the effect of one's own command shows with no pause. */
export function refreshOverview() {
  if (watchers.size > 0) poll();
}

function cancel() {
  clearTimeout(timer);
  request.abort();
}

/** @param {Overview} [known] With it, the server waits for a change. */
async function poll(known) {
  cancel();
  request = new AbortController();
  const { signal } = request;
  timer = setTimeout(() => poll(), SILENCE_MS);
  const query = known ? `?after=${known.version}&cursor=${known.cursor}` : "";
  /** @type {Overview | null} */
  const overview = await fetch(`/r/${page.code}/room.json${query}`, { signal, cache: "no-store" })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (signal.aborted) return;
  clearTimeout(timer);
  timer = setTimeout(() => poll(overview ?? undefined), overview ? PAUSE_MS : RETRY_MS);
  if (!overview) return;
  latest = overview;
  for (const handler of [...watchers]) handler(overview);
}

document.addEventListener("visibilitychange", () => document.hidden || refreshOverview());
