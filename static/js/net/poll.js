/** The room over plain requests, for a browser or network that allows no WebSocket. */

import { csrfToken } from "../lib/page.js";

/** @type {Record<number, import("./link.js").Ending>} */
const ENDINGS = { 403: "removed", 404: "gone" };

/** @type {import("./link.js").OpenTransport} */
export function openPoll(address, listener) {
  let waiting = new AbortController();
  /** @type {string | undefined} */
  let cursor;
  let version = 0;

  /**
   * @param {string} route
   * @param {Record<string, unknown>} [query]
   */
  function url(route, query) {
    const pairs = Object.entries({ ...address.query, ...query }).filter(
      ([, value]) => value !== undefined,
    );
    return `/r/${address.code}/${route}?${new URLSearchParams(/** @type {string[][]} */ (pairs))}`;
  }

  /**
   * @param {AbortSignal} signal
   * @param {number} [after]
   */
  async function poll(signal, after) {
    const answer = await ask(url("view", { after, cursor }), { signal, cache: "no-store" });
    if (signal.aborted) return;
    if (answer.refusal) listener.message(answer.refusal);
    if (!answer.body) return listener.closed(ENDINGS[answer.status]);
    const { presence, events, emotes: _, cursor: next, ...view } = answer.body;
    // A lower version means a restored backup, which the page accepts only on a new connection.
    if (view.version < version) return listener.closed();
    version = view.version;
    cursor = next;
    poll(signal, version);
    listener.message(view);
    listener.message({ ...presence, type: "presence" });
    for (const { id: _, ...event } of events) listener.message(event);
  }

  poll(waiting.signal);
  return {
    kind: "poll",
    quietMs: 22000,
    async send(command) {
      const answer = await ask(url("command"), {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
        body: JSON.stringify(command),
      });
      if (answer.body) listener.message(answer.body);
      else listener.closed();
    },
    probe() {
      waiting.abort();
      waiting = new AbortController();
      poll(waiting.signal);
    },
    close: () => waiting.abort(),
  };
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<{status: number, body?: any, refusal?: any}>} Without a body if anything went
 *   wrong.
 */
async function ask(url, options) {
  try {
    const response = await fetch(url, options);
    // A proxy or a Wi-Fi's sign-in page may say 403 or 404 too, but not in JSON.
    const body = await response.json();
    return { status: response.status, [response.ok ? "body" : "refusal"]: body };
  } catch {
    return { status: 0 };
  }
}
