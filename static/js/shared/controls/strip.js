import { h } from "../../lib/dom.js";

/**
 * Draws a line of text with its buttons, above the table or in the host's drawer.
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
