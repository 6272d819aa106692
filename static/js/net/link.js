/**
 * Keeps one working connection to a room: notices when it has died, and makes another.
 *
 * A connection counts from its first view. A socket gets a head start on polling and replaces it
 * whenever it comes through, so a blocked socket costs under a second.
 */

import { openPoll } from "./poll.js";
import { openSocket } from "./socket.js";

/**
 * @typedef {import("../lib/protocol.js").Message} Message
 * @typedef {import("./subscriptions.js").PartName} PartName
 * @typedef {"removed" | "gone" | "table_closed"} Ending
 * @typedef {{code: string, query: Record<string, string>, parts: PartName[]}} Address `query` says who
 *   asks, and of which table. `parts` names what else is wanted.
 * @typedef {{message: (message: Message) => void, closed: (ending?: Ending) => void}} Listener
 * @typedef {object} Transport
 * @property {"socket" | "poll"} kind
 * @property {number} quietMs How long it may be silent before it is probed.
 * @property {(command: import("../lib/protocol.js").Command & {id: string}) => void} send
 * @property {(version: number | undefined) => void} probe Make the server say something.
 * @property {(parts: PartName[]) => void} subscribe Does nothing if these are its parts already.
 * @property {() => void} close
 * @typedef {(address: Address, listener: Listener) => Transport} OpenTransport
 */

const WAKE_ANSWER_MS = 600;
const ANSWER_MS = 3000;
const HEAD_START_MS = 700;
const ATTEMPT_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const SOCKET_RETRY_MS = 20000;
const TICK_MS = 500;
const SLEEP_GAP_MS = 3000;
const HIDDEN_MS = 60000;

/**
 * @param {Address} address
 * @param {object} owner
 * @param {(message: Message, first: boolean) => void} owner.message `first` starts a connection.
 * @param {(ending?: Ending) => void} owner.lost With an ending, it is for good.
 * @param {() => number | undefined} owner.version
 */
export function openLink(address, owner) {
  /** @type {Transport | null} */
  let active = null;
  /** @type {Set<Transport>} */
  const attempts = new Set();
  /** @type {Map<string, number>} */
  const timers = new Map();
  let failures = 0;
  let ended = false;
  let heardAt = 0;
  let startedAt = 0;
  let hiddenTimer = 0;
  let tickedAt = Date.now();

  /** @type {(name: string, ms: number, action: () => void) => void} */
  function schedule(name, ms, action) {
    cancel(name);
    const timer = setTimeout(() => {
      timers.delete(name);
      action();
    }, ms);
    timers.set(name, timer);
  }

  /** @param {string} name */
  function cancel(name) {
    clearTimeout(timers.get(name));
    timers.delete(name);
  }

  function dropEverything() {
    for (const name of timers.keys()) cancel(name);
    for (const transport of attempts) transport.close();
    attempts.clear();
    active?.close();
    active = null;
  }

  function connect() {
    dropEverything();
    startedAt = Date.now();
    attempt(openSocket);
    schedule("poll", HEAD_START_MS, () => attempt(openPoll));
    schedule("give up", ATTEMPT_MS, retry);
  }

  /** Jittered, so that a restarted server is not met by every phone at once. */
  function retry() {
    dropEverything();
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    schedule("retry", (ceiling * (1 + Math.random())) / 2, connect);
    owner.lost();
  }

  /** @param {OpenTransport} open */
  function attempt(open) {
    /** @type {Message[]} */
    const beforeView = [];
    // "Gone" after this error means the table that the address names, and not the room.
    let noSuchTable = false;
    const transport = open(address, {
      message(message) {
        if (ended) return;
        noSuchTable =
          message.type === "error" && message.code === "bad_message" && "table" in address.query;
        const first = attempts.has(transport);
        if (first && message.type !== "view") return void beforeView.push(message);
        if (first) adopt(transport);
        if (transport === active) {
          heardAt = Date.now();
          cancel("silence");
        }
        owner.message(message, first);
        for (const held of beforeView.splice(0)) owner.message(held, false);
      },
      closed: (ending) =>
        onClosed(transport, ending === "gone" && noSuchTable ? "table_closed" : ending),
    });
    attempts.add(transport);
  }

  /** @param {Transport} transport */
  function adopt(transport) {
    attempts.delete(transport);
    if (transport.kind === "socket") dropEverything();
    else schedule("socket", SOCKET_RETRY_MS, retrySocket);
    cancel("give up");
    active = transport;
    transport.subscribe(address.parts);
    // A connection that dies as soon as it is made must not reset the backoff.
    schedule("steady", ANSWER_MS, () => {
      failures = 0;
    });
  }

  function retrySocket() {
    for (const transport of attempts) transport.close();
    attempts.clear();
    attempt(openSocket);
    schedule("socket", SOCKET_RETRY_MS, retrySocket);
  }

  /** @type {(transport: Transport, ending?: Ending) => void} */
  function onClosed(transport, ending) {
    if (transport !== active && !attempts.delete(transport)) return;
    if (ending) {
      ended = true;
      dropEverything();
      owner.lost(ending);
    } else if (timers.has("poll")) {
      cancel("poll");
      attempt(openPoll);
    } else if (transport === active || (!active && attempts.size === 0)) {
      retry();
    } else if (!active) {
      // The other attempt may only be slow, but may as well hang on a network that has gone.
      schedule("give up", LONGEST_RETRY_MS, retry);
    }
  }

  /** @param {number} timeoutMs */
  function probe(timeoutMs) {
    if (!active) return;
    schedule("silence", timeoutMs, () => {
      connect();
      owner.lost();
    });
    active.probe(owner.version());
  }

  /** After a lock or an app switch, a socket may claim to be open and be dead. */
  function wake() {
    if (ended || document.hidden) return;
    if (active) probe(WAKE_ANSWER_MS);
    else if (timers.has("retry") || Date.now() - startedAt > WAKE_ANSWER_MS) {
      failures = 0;
      connect();
    }
  }

  /** A locked phone's browser may keep the socket alive, and the table would wait for its owner. */
  function disconnect() {
    if (ended) return;
    dropEverything();
    owner.lost();
  }

  function onVisibilityChange() {
    clearTimeout(hiddenTimer);
    // A computer's hidden tab stays, as its owner may be listening for their turn.
    if (!document.hidden) wake();
    else if (matchMedia("(pointer: coarse)").matches)
      hiddenTimer = setTimeout(disconnect, HIDDEN_MS);
  }

  function checkAlive() {
    if (!timers.has("silence")) probe(ANSWER_MS);
  }

  setInterval(() => {
    const now = Date.now();
    // A laptop's sleep fires no event; only the clock shows it.
    if (active && Math.abs(now - tickedAt) > SLEEP_GAP_MS && !document.hidden) wake();
    else if (active && now - heardAt > active.quietMs) checkAlive();
    // Disconnected while hidden: the browser may show the page again without an event.
    else if (!active && timers.size === 0) wake();
    tickedAt = now;
  }, TICK_MS);
  document.addEventListener("visibilitychange", onVisibilityChange);
  document.addEventListener("freeze", disconnect);
  window.addEventListener("online", wake);
  window.addEventListener("offline", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  connect();

  return {
    checkAlive,
    /** It holds for later connections too. @param {Address["parts"]} parts */
    subscribe(parts) {
      address = { ...address, parts };
      active?.subscribe(parts);
    },
    /** Start again with another query, even after an ending. @param {Address["query"]} query */
    ask(query) {
      address = { ...address, query };
      ended = false;
      connect();
    },
    /** @type {(command: import("../lib/protocol.js").Command & {id: string}) => boolean} False while down. */
    send(command) {
      active?.send(command);
      return active !== null;
    },
  };
}
