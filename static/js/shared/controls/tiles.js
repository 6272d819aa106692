/** The large picture buttons at the top of the host's drawer and of a table's sheet. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { icon } from "./icons.js";

/**
 * @param {import("./icons.js").IconName} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {boolean} [enabled]
 */
export const tile = (picture, label, onclick, enabled = true) =>
  h(
    "button",
    { type: "button", class: "tile", disabled: !enabled, ...acting(onclick) },
    icon(picture),
    h("span", null, label),
  );
