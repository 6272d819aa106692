import { h } from "../../lib/dom.js";

/**
 * A line of text with its answers, above the table or in the host's drawer.
 * @param {string} key
 * @param {import("../../lib/dom.js").Child} text
 * @param {...(HTMLElement | false)} buttons
 */
export const strip = (key, text, ...buttons) =>
  h(
    "div",
    { class: "prompt paper row", "data-key": key },
    h("span", null, text),
    h("div", { class: "prompt-answers" }, buttons),
  );
