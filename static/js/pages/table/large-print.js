/**
 * Keeps the page, the browser's switch for large print and the room's copy of it in step. The room
 * has a copy so that the host can see the switch and throw it. Whichever changed last wins.
 */

import { gettext } from "../../lib/i18n.js";
import { applyLargePrint, isLargePrint, setLargePrint } from "../../lib/large-print.js";
import { memberOf } from "../../lib/members.js";
import { getPreference, onPreference, setPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";

/** @param {import("../../net/room.js").Room} room @param {() => void} redraw */
export function followLargePrint(room, redraw) {
  // The copy as last seen is stored, so that the host's change also reaches a page that was closed.
  const lastSeen = `largePrint.${room.code}`;
  let isSending = false;

  async function reconcile() {
    const me = room.view && memberOf(room.view, room.view.you.member);
    if (!me || isSending || !room.can("large_print")) return;
    const [on, inRoom] = [isLargePrint(), Boolean(me.large_print)];
    if (inRoom !== getPreference(lastSeen, false)) {
      setPreference(lastSeen, inRoom);
      if (inRoom === on) return;
      setLargePrint(inRoom);
      toast(gettext("You can switch large print on or off in the menu."));
    } else if (inRoom !== on) {
      isSending = true;
      const answer = await room.send({ type: "large_print", on }, { quiet: true });
      isSending = false;
      if (answer.type === "error") return;
      setPreference(lastSeen, on);
      reconcile();
    }
  }

  applyLargePrint();
  room.on("view", reconcile);
  onPreference("largePrint", () => {
    applyLargePrint();
    redraw();
    reconcile();
  });
}
