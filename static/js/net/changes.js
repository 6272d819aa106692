/** Rebuilds views from the changes that the server sends in their place (docs/protocol.md). */

/** @import {Message, View} from "../lib/protocol.js" */

/**
 * The JSON value that a change makes of `old`, which is left as it is.
 * @type {(old: any, change: any) => any}
 */
export function changed(old, change) {
  if (change === undefined) return old;
  if (change === null || typeof change !== "object") return change;
  if (Array.isArray(change)) {
    if (change.length === 1) return change[0];
    const [start, removed, added] = change;
    return old.slice(0, start).concat(added, old.slice(start + removed));
  }
  const copy = Array.isArray(old) ? [...old] : { ...old };
  const keys = Object.keys(old);
  for (const short of Object.keys(change)) {
    const key = keys.includes(short) ? short : String(keys.find((each) => each.startsWith(short)));
    copy[key] = changed(old[key], change[short]);
  }
  return copy;
}

/**
 * Gives a function that takes one connection's messages in order, and turns each change into the
 * view that it leads to. A view shares its unchanged parts with the one before, so a page must not
 * alter it.
 * @returns {(message: Message | import("../lib/wire.js").ViewChange) => Message}
 */
export function viewBuilder() {
  /** @type {View} */
  let view;
  return (message) => {
    if (message.type === "view") view = message;
    if (message.type !== "change") return message;
    view = {
      ...message,
      type: "view",
      table: changed(view.table, message.table),
      you: changed(view.you, message.you),
      roster: changed(view.roster, message.roster) ?? undefined,
      tables: changed(view.tables, message.tables) ?? undefined,
    };
    return view;
  };
}
