/** The room over a WebSocket. */

import { viewBuilder } from "./changes.js";

/** @type {Record<number, import("./link.js").Ending>} */
const ENDINGS = { 4403: "removed", 4404: "gone" };

/**
 * The one that early.js opened, if it is still good.
 * @type {(url: string) => {socket: WebSocket, events: MessageEvent[]} | undefined}
 */
function takeEarlySocket(url) {
  const shared = /** @type {any} */ (window);
  const early = shared.earlySocket;
  shared.earlySocket = undefined;
  if (early?.socket.url === url && early.socket.readyState <= early.socket.OPEN) return early;
  early?.socket.close();
}

/** @type {import("./link.js").OpenTransport} */
export function openSocket({ code, query, parts }, listener) {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const url = new URL(`${scheme}://${location.host}/ws/r/${code}/`);
  url.search = String(
    new URLSearchParams({
      ...query,
      views: "changes",
      ...(parts.length > 0 && { parts: parts.join() }),
    }),
  );
  /** @type {WebSocket | undefined} */
  let socket;
  const rebuilt = viewBuilder();

  /** @param {MessageEvent} event */
  function onmessage({ data }) {
    const message = rebuilt(JSON.parse(data));
    // A refused subscription is made good by a new connection, which names its parts in its address.
    if ("id" in message && message.id === "subscribe") listener.closed();
    else listener.message(message);
  }

  try {
    const early = takeEarlySocket(url.href);
    socket = early?.socket ?? new WebSocket(url.href);
    // Not at once, since the caller has yet to be given this transport.
    Promise.resolve().then(() => early?.events.forEach(onmessage));
    socket.onmessage = onmessage;
    socket.onclose = (event) => listener.closed(ENDINGS[event.code]);
  } catch {
    // Some in-app browsers have no WebSocket, or forbid one to a bare address.
    setTimeout(listener.closed);
  }

  /** @param {import("../lib/protocol.js").Command & {id: string}} command */
  function send(command) {
    if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(command));
  }

  return {
    kind: "socket",
    quietMs: 5000,
    send,
    probe: (version) => send({ type: "ping", id: "ping", version }),
    subscribe(wanted) {
      if (wanted.join() === parts.join()) return;
      parts = wanted;
      send({ type: "subscribe", id: "subscribe", parts });
    },
    close() {
      if (!socket) return;
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    },
  };
}
