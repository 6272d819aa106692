/** Strips above the table for what awaits this person: a request for a seat, a room with no host. */

import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { isHost, memberOf } from "../lib/members.js";
import { patch } from "../lib/patch.js";
import { toast } from "../lib/toast.js";
import { button } from "./controls.js";

/**
 * @typedef {import("../net/room.js").Room} Room
 * @typedef {import("../lib/protocol.js").View} View
 */

/** @type {(text: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
const strip = (text, ...buttons) =>
  h(
    "div",
    { class: "prompt paper row" },
    h("span", null, text),
    h("div", { class: "prompt-answers" }, buttons),
  );

/** @param {Room} room */
export function showPrompts(room) {
  const strips = h("div", { class: "prompts", "aria-live": "polite" });
  document.body.prepend(strips);
  let claimDismissed = false;
  let requested = false;

  function dismissClaim() {
    claimDismissed = true;
    draw();
  }

  const claimStrip = () =>
    strip(
      room.view?.table.claimable
        ? gettext("The room is waiting for its host.")
        : gettext("Someone took over as host of your room."),
      button(gettext("Take over as host"), () => room.send({ type: "claim_host" }), "jade small"),
      button(gettext("Not now"), dismissClaim, "small"),
    );

  // One request at a time: a crowd of them must not push the cards off the screen.
  const draw = () =>
    patch(strips, [
      room.view?.table.requests.map((request) => requestStrip(room, request)).find(Boolean),
      room.can("claim_host") && !claimDismissed && claimStrip(),
    ]);

  room.on("view", ({ you }) => {
    if (!room.can("claim_host")) claimDismissed = false;
    if (requested && !you.request && !you.member) toast(gettext("The seat was not moved."));
    requested = Boolean(you.request);
    draw();
  });
}

/** @type {(room: Room, request: import("../lib/protocol.js").SeatRequest) => HTMLElement | undefined} */
export function requestStrip(room, { id, member, approved }) {
  const view = /** @type {View} */ (room.view);
  const name = memberOf(view, member)?.name;
  /** @type {(label: string, type: string, looks?: string) => HTMLElement} */
  const answer = (label, type, looks = "") => {
    const element = button(label, () => room.send({ type, request: id }), `small ${looks}`);
    element.dataset.request = id;
    return element;
  };

  if (view.you.request === id) {
    const text = approved
      ? gettext("The host agreed. You are %(name)s again when this round ends.")
      : member === view.table.host
        ? gettext("Allow this in your old browser, or run “paizhuo host %(code)s” on the server.")
        : gettext("Waiting for the host to confirm that you are %(name)s.");
    return strip(format(text, { name, code: room.code }));
  }
  const own = view.you.member === member;
  const decides = isHost(view) && !approved;
  if (!own && !decides) return undefined;
  const text = own
    ? gettext("Another browser is asking for your seat.")
    : gettext("A new browser says it is %(name)s. Is that true?");
  return strip(
    format(text, { name }),
    decides && answer(gettext("Allow"), "approve_seat", "jade"),
    room.can("refuse_seat") && answer(gettext("Refuse"), "refuse_seat"),
  );
}
