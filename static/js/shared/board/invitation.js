/** The QR code and the room code. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { chosenInvitation } from "../../lib/invitation.js";
import { page } from "../../lib/page.js";

/** Writes a link so that a line can break before its path. @param {string} url */
function linkText(url) {
  const path = url.lastIndexOf("/r/");
  return [url.slice(0, path), h("wbr"), url.slice(path)];
}

/** @param {import("../../lib/dom.js").Child} [extra] @param {string} [title] The room's. */
export function invitationElement(extra, title) {
  const best = chosenInvitation();
  return h(
    "section",
    { class: "invitation paper", "aria-label": gettext("Invitation") },
    best &&
      h("img", {
        class: "invitation-qr",
        src: best.qr,
        alt: gettext("QR code of this room's link"),
      }),
    h(
      "div",
      { class: "invitation-text" },
      title && h("p", null, h("b", null, h("bdi", null, title))),
      h("p", { class: "invitation-lead" }, best ? gettext("Scan to join") : page.why_no_invitation),
      h("p", { class: "invitation-code" }, page.code),
      best && h("p", { class: "invitation-url" }, linkText(best.url)),
      extra,
    ),
  );
}
