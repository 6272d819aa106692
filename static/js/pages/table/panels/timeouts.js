/** Tells a player that their time ran out. The second time in a row, auto-play is announced to all. */

import { gettext } from "../../../lib/i18n.js";
import { memberOf } from "../../../lib/members.js";
import { toast } from "../../../lib/toast.js";

/** @param {import("../../../net/room.js").Room} room */
export function tellOfTimeouts(room) {
  /** @type {number | undefined} */
  let before;
  room.on("view", (view) => {
    const timeouts = memberOf(view, view.you.member)?.timeouts;
    if (before === 0 && timeouts === 1) {
      toast(gettext("Your time ran out, so the table moved for you."));
    }
    before = timeouts;
  });
}
