/** Follows `room.json`, the whole room at a glance, for as long as something on the page watches. */

import { longPoll } from "./long-poll.js";

/** @typedef {import("../lib/protocol.js").Overview} Overview */

// In a large room something changes all the time, and each answer lists everyone.
const PAUSE_MS = 400;

/** @type {Set<(overview: Overview) => void>} */
const watchers = new Set();
/** @type {Overview | null} */
let latest = null;

const poll = longPoll("room.json", PAUSE_MS, (overview) => {
  latest = overview;
  for (const handler of [...watchers]) handler(overview);
});

/** Null while nothing watches, and until the first answer has come. */
export const currentOverview = () => latest;

/**
 * Calls `handler` with the room soon, and after each change. All watchers share one request.
 * @param {(overview: Overview) => void} handler
 * @returns {() => void} Stops watching.
 */
export function watchOverview(handler) {
  watchers.add(handler);
  if (watchers.size === 1) poll.start();
  else Promise.resolve().then(() => latest && watchers.has(handler) && handler(latest));
  return () => {
    watchers.delete(handler);
    if (watchers.size > 0) return;
    poll.stop();
    latest = null;
  };
}

/** Asks at once, so that the effect of one's own command shows with no pause. */
export function refreshOverview() {
  if (watchers.size > 0) poll.start();
}

document.addEventListener("visibilitychange", () => document.hidden || refreshOverview());
