/** Rebuilds views from the changes that the server sends in their place (docs/protocol.md). */

/** @type {(old: any, change: any) => any} It leaves `old` as it is. */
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
 * @returns {(message: any) => any}
 */
export function viewBuilder() {
  /** @type {any} */
  let view;
  return (message) => {
    if (message.type === "view") view = message;
    if (message.type !== "change") return message;
    const next = { ...message, type: "view" };
    for (const part of ["table", "you", "roster", "tables"]) {
      next[part] = changed(view[part], message[part]) ?? undefined;
    }
    view = next;
    return view;
  };
}
