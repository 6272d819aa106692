/** Links to pass on: to the TV, and to one's own seat. */

import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { chosenInvitation } from "../../../lib/invitation.js";
import { openSheet } from "../../../lib/sheet.js";
import { toast } from "../../../lib/toast.js";
import { button } from "../../../shared/controls/button.js";

/** @typedef {import("../../../net/room.js").Room} Room */

const sharedOrigin = () => new URL(chosenInvitation()?.url ?? location.href).origin;

/** @param {string} src */
export const qrCode = (src) => h("img", { class: "qr", src, alt: gettext("QR code of the link") });

/**
 * Plain http has no `navigator.clipboard`, and the old way works on https too.
 * @param {MouseEvent} event
 */
function copy({ target }) {
  const field = /** @type {Element} */ (target).closest(".copyable")?.querySelector("input");
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
  if (document.execCommand("copy")) toast(gettext("Link copied"));
  else toast(gettext("Hold your finger on the link to copy it."));
}

/** @param {string} url */
export function copyableLink(url) {
  const field = h("input", {
    class: "input link",
    readonly: true,
    value: url,
    "aria-label": gettext("Link"),
  });

  // It rejects when the person closes the share sheet.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "stack copyable" },
    field,
    h(
      "div",
      { class: "row answers" },
      button(gettext("Copy link"), copy, "primary"),
      "share" in navigator && button(gettext("Share"), share),
    ),
  );
}

/** @param {Room} room */
export function openTvLink(room) {
  const path = `/r/${room.code}/tv/`;
  const byCode = room.view?.you.member && [
    h("p", null, gettext("Open this address on the TV. It shows a code for you to scan or type.")),
    h("p", { class: "note" }, h("strong", null, `${new URL(sharedOrigin()).host}/tv`)),
    h(
      "a",
      { class: "button primary wide", href: `/tv/send/?room=${room.code}` },
      gettext("Type the TV's code"),
    ),
  ];
  openSheet({
    title: gettext("Show on a TV"),
    content: h(
      "div",
      { class: "stack" },
      byCode,
      h("p", null, gettext("This link needs no code. It never shows anyone's hand.")),
      copyableLink(sharedOrigin() + path),
      h("a", { class: "button wide", href: path }, gettext("Open it here")),
    ),
  });
}

/** @param {Room} room */
export async function openMoveSeat(room) {
  const answer = await room.send({ type: "transfer" });
  if (answer.type === "error") return;
  const { url } = answer;
  const [origin, path] = [sharedOrigin(), new URL(url).pathname];
  openSheet({
    title: gettext("Move my seat"),
    content: [
      h(
        "p",
        null,
        gettext("Scan this with the other phone, or open the link in the other browser."),
      ),
      h(
        "p",
        { class: "note" },
        gettext("Whoever opens it gets your seat and cards. It works once, for a few minutes."),
      ),
      qrCode(`${path}qr.svg?at=${encodeURIComponent(origin)}`),
      copyableLink(origin + path),
    ],
  });
}
