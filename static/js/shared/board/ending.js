/** The parts of a round's end that every game shares. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene @param {string} verdict Who won. */
export function verdictElement({ me }, verdict) {
  const points = me?.points ?? 0;
  const mine = points > 0 ? gettext("You win") : gettext("You lose");
  return h(
    "div",
    { class: `verdict${points < 0 ? " lost" : ""}` },
    h(
      "h2",
      { class: "badge" },
      points === 0 ? verdict : [mine, " ", h("span", null, signed(points))],
    ),
    points !== 0 && h("p", null, verdict),
  );
}

export const voidElement = () =>
  h(
    "div",
    { class: "verdict lost" },
    h("h2", { class: "badge" }, gettext("Round void")),
    h("p", null, gettext("Nobody wins or loses any points.")),
  );
