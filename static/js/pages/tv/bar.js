/** The line along the top of the TV. */

import { h } from "../../lib/dom.js";
import { part, patch } from "../../lib/patch.js";
import { muteButton } from "../../shared/board/mute.js";
import { isSoundAllowed } from "../../shared/board/sounds.js";
import { isChinese } from "../../shared/cards/names.js";
import { keyedButton } from "../../shared/controls/button.js";
import { postForm } from "../../shared/controls/forms.js";

/** Draws a button that names the other language, in that language. */
function languageButton() {
  const [language, label] = isChinese() ? ["en", "English"] : ["zh-hans", "中文"];
  const next = location.pathname + location.search;
  const change = () => postForm("/language/", { language, next });
  return keyedButton("language", label, change, { class: "button quiet language", lang: language });
}

/** @param {string} title @param {string | null} status @param {import("../../lib/dom.js").Child} [link] */
export function drawBar(title, status, link) {
  patch(
    part("bar"),
    h("b", { class: "clipped" }, h("bdi", null, title)),
    h("span", { class: "tv-status" }, status),
    link,
    languageButton(),
    muteButton(!isSoundAllowed()),
  );
}
