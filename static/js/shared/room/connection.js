/** Says when the table is out of reach, and when it is for good. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { closeSheets, openSheet } from "../../lib/sheet.js";
import { notices } from "../../lib/toast.js";

// A reconnection quicker than this would only make the banner flash.
const BANNER_DELAY_MS = 250;
const FIRST_CONNECTION_MS = 1500;
const ADVICE_DELAY_MS = 12000;

/** @param {import("../../net/room.js").Room} room */
export function showConnection(room) {
  const banner = notices.appendChild(h("div", { class: "connection" }));
  /** @type {number[]} */
  let timers = [];

  /** @type {(ms: number, text: string) => number} */
  const sayAfter = (ms, text) =>
    setTimeout(() => {
      banner.textContent = text;
    }, ms);

  /** @param {import("../../net/room.js").Status} status */
  function show(status) {
    timers.forEach(clearTimeout);
    banner.textContent = "";
    document.documentElement.dataset.connection = status;
    if (status === "removed" || status === "gone") return showEnding(status);
    if (status === "online") return;
    timers = [
      status === "connecting"
        ? sayAfter(FIRST_CONNECTION_MS, gettext("Connecting…"))
        : sayAfter(BANNER_DELAY_MS, gettext("Reconnecting…")),
      sayAfter(
        ADVICE_DELAY_MS,
        location.protocol === "https:"
          ? gettext("Reconnecting… Is this device online?")
          : gettext("Reconnecting… Are you on the same Wi-Fi as the host?"),
      ),
    ];
  }

  room.on("status", show);
  show(room.status);
}

/** @param {"removed" | "gone"} status */
function showEnding(status) {
  const [title, text] = {
    removed: [gettext("You were removed"), gettext("The host removed you from the room.")],
    gone: [
      gettext("This room is gone"),
      gettext("It has been deleted, with its scores and rounds."),
    ],
  }[status];
  closeSheets();
  openSheet({
    title,
    alert: true,
    content: [
      h("p", null, text),
      h("a", { class: "button primary wide", href: "/" }, gettext("Go to the lobby")),
    ],
  });
}
