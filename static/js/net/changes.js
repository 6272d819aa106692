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

/** @type {(view: any, change: any) => any} */
export const nextView = (view, change) => ({
  ...change,
  type: "view",
  table: changed(view.table, change.table),
  you: changed(view.you, change.you),
});
