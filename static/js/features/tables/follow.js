/** The connection follows its member to another table by itself. This tells them that it has. */

import { format, gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";

/** @param {import("../../net/room.js").Room} room */
export function tellOfTableChanges(room) {
  /** @type {import("../../lib/protocol.js").View | undefined} */
  let before;
  room.on("view", (view) => {
    const number = view.you.table;
    const several = Math.max(view.table.tables, before?.table.tables ?? 1) > 1;
    if (before && several && number !== null && number !== before.you.table) {
      toast(format(gettext("You are at table %(number)s now"), { number }));
    }
    before = view;
  });
}
