/** The line along the top of the TV. */

import { isChinese } from "../cards/names.js";
import { keyedButton } from "../felt/button.js";
import { muteButton } from "../felt/mute.js";
import { isSoundAllowed } from "../felt/sounds.js";
import { h } from "../lib/dom.js";
import { part, patch } from "../lib/patch.js";
import { postForm } from "../panels/forms.js";

/** It names the other language, in that language. */
function languageButton() {
  const [language, label] = isChinese() ? ["en", "English"] : ["zh-hans", "中文"];
  const next = location.pathname + location.search;
  const change = () => postForm("/language/", { language, next });
  return keyedButton("language", label, change, { class: "button quiet language", lang: language });
}

/** @param {string} title @param {string | null} status @param {import("../lib/dom.js").Child} [link] */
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
