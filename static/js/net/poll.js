/** The room over plain requests, for a browser or network that allows no WebSocket. */

import { csrfToken } from "../lib/page.js";
import { viewBuilder } from "./changes.js";

/**
 * @import {Message, Refusal, View} from "../lib/protocol.js"
 * @import {ViewChange} from "../lib/wire.js"
 */

/** @type {Record<number, import("./link.js").Ending>} */
const ENDINGS = { 403: "removed", 404: "gone" };
// Among many tables something moves all the time, and this makes one answer of several moves.
const TABLES_PAUSE_MS = 200;

/** @type {import("./link.js").OpenTransport} */
export function openPoll(address, listener) {
  let waiting = new AbortController();
  /** @type {string | undefined} */
  let cursor;
  let version = 0;
  let { parts } = address;
  const rebuilt = viewBuilder();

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
    const query = { views: "changes", parts: parts.join() || undefined, after, cursor };
    /** @type {{status: number, body?: View | ViewChange, refusal?: Refusal}} */
    const answer = await ask(url("view", query), { signal, cache: "no-store" });
    if (signal.aborted) return;
    if (answer.refusal) listener.message(answer.refusal);
    if (!answer.body) return listener.closed(ENDINGS[answer.status]);
    const { presence, events, cursor: next, ...view } = answer.body;
    // A lower version means a restored backup, which the page accepts only on a new connection.
    if (view.version < version) return listener.closed();
    version = view.version;
    cursor = next;
    if (parts.includes("tables")) setTimeout(poll, TABLES_PAUSE_MS, signal, version);
    else poll(signal, version);
    listener.message(rebuilt(view));
    if (presence) listener.message({ ...presence, type: "presence" });
    for (const { id: _, ...event } of events ?? []) listener.message(event);
  }

  /** The answer comes at once, and is a whole view. */
  function pollAfresh() {
    waiting.abort();
    waiting = new AbortController();
    poll(waiting.signal);
  }

  pollAfresh();
  return {
    kind: "poll",
    quietMs: 22000,
    async send(command) {
      /** @type {{body?: Message}} */
      const answer = await ask(url("command"), {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
        body: JSON.stringify(command),
      });
      if (answer.body) listener.message(answer.body);
      else listener.closed();
    },
    probe: pollAfresh,
    subscribe(wanted) {
      if (wanted.join() === parts.join()) return;
      parts = wanted;
      pollAfresh();
    },
    close: () => waiting.abort(),
  };
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @template Body
 * @returns {Promise<{status: number, body?: Body, refusal?: Refusal}>} Without a body if anything
 *   went wrong.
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
