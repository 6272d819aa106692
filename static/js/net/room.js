/** A room as a page sees it: the newest view, who is here, and a way to send commands. */

import { toast } from "../lib/toast.js";
import { openLink } from "./link.js";
import { createOutbox } from "./outbox.js";
import { createSubscriptions } from "./subscriptions.js";

/**
 * @typedef {import("../lib/protocol.js").View} View
 * @typedef {import("../lib/protocol.js").Message} Message
 * @typedef {import("../lib/protocol.js").Command} Command
 * @typedef {import("../lib/protocol.js").Presence} Presence
 * @typedef {"connecting" | "online" | "reconnecting" | import("./link.js").Ending} Status
 * @typedef {{view: View, presence: Presence, emote: import("../lib/protocol.js").Emote,
 *   chat: import("../lib/protocol.js").Chat, status: Status}} Events Every kind of passing event
 *   that the server sends is announced under its `type`.
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {View | null} view Null until the first one comes.
 * @property {import("./subscriptions.js").Parts["roster"]} roster See `watch`.
 * @property {import("./subscriptions.js").Parts["tables"]} tables See `watch`.
 * @property {(part: import("./subscriptions.js").PartName, handler: () => void) => () => void} watch
 *   Has the server send a part, and calls `handler` when it comes or changes. It may be here
 *   already, for another watcher. Gives the function that stops watching.
 * @property {Presence} presence
 * @property {Status} status
 * @property {number | null} heldTo The table that it shows whatever its member does, if any.
 * @property {(table: number | null) => void} holdTo Changes that. The next view is of that table.
 * @property {() => number} serverNow The server's time; a phone's own clock may be wrong.
 * @property {(type: string) => boolean} can Whether `you.actions` lists the command.
 * @property {<T extends Command["type"]>(command: Command & {type: T}, options?: {quiet?: boolean})
 *   => Promise<import("../lib/protocol.js").Answer<T>>} send
 *   Gives the answer, an `error` too, after its view has been announced.
 * @property {<Name extends keyof Events>(name: Name, handler: (value: Events[Name]) => void)
 *   => () => void} on Gives the function that unsubscribes.
 */

/**
 * @param {string} code
 * @param {{spectator?: boolean, table?: string | number | null}} [options] Without `table`, the
 *   connection shows the table where its member is. A spectator's does so with "mine".
 * @returns {Room}
 */
export function connectRoom(code, { spectator = false, table = null } = {}) {
  /** @param {number | null} heldTo */
  const queryFor = (heldTo) => ({
    ...(spectator && { as: "spectator" }),
    ...(table === "mine" && { table }),
    ...(heldTo === null ? {} : { table: String(heldTo) }),
  });
  /** @type {Record<string, Set<(value: any) => void>>} */
  const handlers = {};
  let clockOffset = 0;

  /** @type {Room} */
  const room = {
    code,
    view: null,
    roster: null,
    tables: null,
    presence: { watchers: 0 },
    status: "connecting",
    heldTo: table && table !== "mine" ? Number(table) : null,
    holdTo(number) {
      if (number === room.heldTo) return;
      room.heldTo = number;
      link.ask(queryFor(number));
    },
    serverNow: () => Date.now() + clockOffset,
    can: (type) => room.view?.you.actions.some((action) => action.type === type) ?? false,
    on: listen,
    watch(part, handler) {
      // Wrapped, so that two watchers may share one handler and stop apart.
      const stops = [subscriptions.add(part), listen(part, () => handler())];
      return () => {
        for (const stop of stops) stop();
      };
    },
    async send(command, { quiet = false } = {}) {
      const { answer, resent } = await outbox.post(command, room.view?.table.step);
      const doneAlready = answer.code === "stale" || (resent && answer.code === "not_allowed");
      const over = ["removed", "gone", "table_closed"].includes(room.status);
      if (answer.type === "error" && !quiet && !doneAlready && !over) {
        toast(answer.message, { kind: "error" });
      }
      // The server answers each type of command with its own type of message.
      return /** @type {never} */ (answer);
    },
  };

  /** @type {(name: string, handler: (value: any) => void) => () => void} */
  function listen(name, handler) {
    handlers[name] = (handlers[name] ?? new Set()).add(handler);
    return () => handlers[name].delete(handler);
  }

  /** @type {(name: string, value?: unknown) => void} */
  function emit(name, value) {
    for (const handler of [...(handlers[name] ?? [])]) {
      try {
        handler(value);
      } catch (error) {
        // Reported all the same, but one broken panel must not freeze the table.
        setTimeout(() => {
          throw error;
        });
      }
    }
  }

  /** @param {Status} status */
  function setStatus(status) {
    if (room.status === status) return;
    room.status = status;
    emit("status", status);
  }

  /** @type {(view: View, first: boolean) => void} */
  function onView(view, first) {
    const newer = first || view.version > (room.view?.version ?? -1);
    if (newer || view.version === room.view?.version) clockOffset = view.now - Date.now();
    const newParts = subscriptions.take(view);
    const isElsewhere =
      newParts.length > 0 && view.table === room.view?.table && view.you === room.view?.you;
    if (newer) room.view = view;
    if (first) {
      outbox.flush();
      setStatus("online");
    }
    if (newer && !isElsewhere) emit("view", view);
    for (const part of newParts) emit(part);
  }

  /** @type {(message: Message, first: boolean) => void} */
  function onMessage(message, first) {
    if (message.type === "view") {
      onView(message, first);
      if (message.ack) outbox.settle(message.ack, message);
    } else if (message.type === "presence") {
      const presence = { watchers: message.watchers };
      if (presence.watchers === room.presence.watchers) return;
      room.presence = presence;
      emit("presence", presence);
    } else if (message.type === "emote" || message.type === "chat") {
      emit(message.type, message);
    } else if (message.id) {
      outbox.settle(message.id, message);
    }
  }

  const link = openLink(
    { code, query: queryFor(room.heldTo), parts: [] },
    {
      message: onMessage,
      version: () => room.view?.version,
      lost(ending) {
        setStatus(ending ?? "reconnecting");
        if (ending) outbox.abandon();
      },
    },
  );
  const outbox = createOutbox(link);
  const subscriptions = createSubscriptions(room, link.subscribe);
  return room;
}
