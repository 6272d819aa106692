/** What is done by a POST that leaves the page, and not by a command. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { csrfToken } from "../../lib/page.js";
import { confirmFirst } from "./ask.js";

/** @type {(action: string, fields?: Record<string, string>) => void} */
export function postForm(action, fields) {
  const inputs = Object.entries({ ...fields, csrfmiddlewaretoken: csrfToken() }).map(
    ([name, value]) => h("input", { type: "hidden", name, value }),
  );
  document.body.appendChild(h("form", { method: "post", action }, inputs)).submit();
}

/** @param {import("../../net/room.js").Room} room */
export function confirmDeletion(room) {
  confirmFirst({
    title: gettext("Delete this room?"),
    text: gettext("Its scores and every round are deleted for everyone. This cannot be undone."),
    action: gettext("Delete"),
    onConfirm: () => postForm(`/r/${room.code}/delete/`),
  });
}
