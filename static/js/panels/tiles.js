/** The large picture buttons at the top of the menu and of the host's drawer. */

import { h, svg } from "../lib/dom.js";

const PICTURES = {
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6",
  scores: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 4M17 6h3c0 3-1 4-3 4M12 14v6M8 20h8",
  rules: "M12 6C10 4 6 4 3 5v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  host: "M3 7l5 5 4-7 4 7 5-5-2 12H5z",
  deal: "M10 3h10v15H10zM10 6L3 8l4 13 9-3",
  void: "M12 3a9 9 0 1 0 .01 0zM6 6l12 12",
  pause: "M8 5v14M16 5v14",
  resume: "M7 4l13 8-13 8z",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
};

/**
 * @param {keyof typeof PICTURES} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {boolean} [enabled]
 */
export const tile = (picture, label, onclick, enabled = true) =>
  h(
    "button",
    { type: "button", class: "tile", disabled: !enabled, onclick },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: PICTURES[picture] }),
    ),
    h("span", null, label),
  );
