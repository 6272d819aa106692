/**
 * Calls a member who is reading the history back to the table when their round begins.
 *
 * The page connects as a screen, so the reader does not count as present. Otherwise the table
 * would wait for them to get ready, which they cannot do here.
 */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { getPreference } from "../../lib/preferences.js";
import { connectRoom } from "../../net/room.js";

const VIBRATION_MS = [60, 60, 60];

const bar = /** @type {HTMLElement} */ (document.getElementById("round-alert"));
const { code = "", member } = bar.dataset;
const pageTitle = document.title;
const room = connectRoom(code, { spectator: true, table: "mine" });
/** @type {ReturnType<typeof reasonToReturn>} */
let shown = null;

/** @returns {"round" | "turn" | null} */
function reasonToReturn() {
  if (!room.view || room.status === "removed" || room.status === "gone") return null;
  const { round, phase, paused, members } = room.view.table;
  const player = round?.players.find((each) => each.member === member);
  if (!round || !player || player.left || phase === "done") return null;
  const isOnAuto = members.some((each) => each.id === member && each.auto);
  return round.waiting_for.includes(player.seat) && !paused && !isOnAuto ? "turn" : "round";
}

function update() {
  const reason = reasonToReturn();
  if (reason === shown) return;
  const isNews = shown === null || reason === "turn";
  if (isNews && !getPreference("muted", false)) navigator.vibrate?.(VIBRATION_MS);
  shown = reason;

  const text = reason === "turn" ? gettext("Your turn") : gettext("Your round has begun");
  document.title = reason ? `${text} · ${pageTitle}` : pageTitle;
  patch(
    bar,
    reason &&
      h(
        "a",
        { class: `round-alert round-alert-${reason}`, href: `/r/${code}/` },
        h("b", null, text),
        h("span", { class: "round-alert-way" }, gettext("Back to the table")),
      ),
  );
}

room.on("view", update);
room.on("status", update);
