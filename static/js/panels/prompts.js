/** Strips above the table for what awaits this person: a request for a seat, a room with no host. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { patch } from "../lib/patch.js";
import { toast } from "../lib/toast.js";
import { button } from "./controls.js";
import { requestStrips } from "./seat-requests.js";
import { strip } from "./strip.js";

/** @param {import("../net/room.js").Room} room */
export function showPrompts(room) {
  const strips = h("div", { class: "prompts", "aria-live": "polite" });
  document.body.prepend(strips);
  let claimDismissed = false;
  let requested = false;

  function dismissClaim() {
    claimDismissed = true;
    draw();
  }

  /** @param {import("../lib/protocol.js").Table} table */
  const claimStrip = ({ claimable }) =>
    strip(
      "claim",
      claimable
        ? gettext("The room is waiting for its host.")
        : gettext("Someone took over as host of your room."),
      button(gettext("Take over as host"), () => room.send({ type: "claim_host" }), "jade small"),
      button(gettext("Not now"), dismissClaim, "small"),
    );

  function draw() {
    if (!room.view) return;
    patch(
      strips,
      // One at a time: a crowd of them must not push the cards off the screen.
      requestStrips(room, room.view)[0],
      room.can("claim_host") && !claimDismissed && claimStrip(room.view.table),
    );
  }

  room.on("presence", draw);
  room.on("view", ({ you }) => {
    if (!room.can("claim_host")) claimDismissed = false;
    if (requested && !you.request && !you.member) toast(gettext("The seat was not moved."));
    requested = Boolean(you.request);
    draw();
  });
}
