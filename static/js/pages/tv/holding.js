/** `tv/?table=N` holds a TV to one table, for as long as that table is open. */

import { format, gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";

/** The table's number is typed into the address, perhaps in full-width digits. */
const asked = new URLSearchParams(location.search).get("table")?.normalize("NFKC").trim() ?? "";

export const wantedTable = /^0*[1-9]\d?$/.test(asked) ? Number(asked) : null;

function sayNotOpen() {
  const text = gettext("Table %(number)s is not open, so this screen shows the whole room.");
  toast(format(text, { number: asked }));
}

/**
 * A match closes and opens tables as it needs them, and nobody should have to walk to the TV.
 * @param {import("../../net/room.js").Room} room
 * @returns {(roster: import("../../lib/protocol.js").Roster) => void} Call it with the latest.
 */
export function keepHolding(room) {
  /** The room's version when the table was last known to be open, or asked for. */
  let triedAt = -1;
  if (asked && wantedTable === null) sayNotOpen();
  room.on("status", (status) => {
    if (status !== "table_closed") return;
    sayNotOpen();
    room.holdTo(null);
  });
  return ({ tables }) => {
    const version = room.view?.version ?? triedAt;
    if (version === triedAt || !tables.some(({ number }) => number === wantedTable)) return;
    triedAt = version;
    room.holdTo(wantedTable);
  };
}
