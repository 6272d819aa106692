/** Shows the picture of an evening or a match, to be saved. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { shownPoints, signed } from "../../lib/points.js";
import { openSheet } from "../../lib/sheet.js";
import { askServer } from "../../net/ask-server.js";
import { resultsQuery } from "./honours.js";
import { headline, paintResults } from "./paint.js";

/** @type {(code: string, results: import("./paint.js").Results) => HTMLElement[]} */
function pictureElements(code, results) {
  if (results.players.length === 0) return [h("p", null, gettext("Nobody has scored yet."))];
  // An <img> with a data: address is what a long press saves on plain http, in WeChat too.
  const src = paintResults(results).toDataURL("image/jpeg", 0.92);
  const lines = results.players.map(
    (one) => `${one.place}. ${one.name} ${signed(shownPoints(one, one.score))}`,
  );
  const download = { class: "button wide", href: src, download: `paizhuo-${code}.jpg` };
  return [
    matchMedia("(pointer: coarse)").matches
      ? h("p", { class: "muted" }, gettext("Hold your finger on the picture to save or send it."))
      : h("p", null, h("a", download, gettext("Save the picture"))),
    h("img", { class: "picture", src, alt: `${headline(results)}: ${lines.join(", ")}` }),
  ];
}

/** @param {string} code @param {string} query Names the evening or the match, for results.json. */
export async function openPicture(code, query) {
  const content = h("p", { class: "muted" }, gettext("Loading…"));
  const sheet = openSheet({ title: gettext("For the group chat"), content });
  const results = await askServer(`/r/${code}/results.json?${query}`).catch((error) => error);
  patch(
    sheet.body,
    results instanceof Error
      ? h("p", { class: "error" }, results.message)
      : pictureElements(code, results),
  );
}

/** Opens the picture of what the podium shows, or would show. @param {import("../../net/room.js").Room} room */
export const openLatestPicture = ({ code, view }) =>
  openPicture(code, view ? resultsQuery(view.table) : "");
