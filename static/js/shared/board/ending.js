/** The parts of a round's end that every game shares. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";
import { icon } from "../controls/icons.js";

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

/**
 * Draws the link to the round's replay, except on the TV, where nobody can follow it.
 * @param {import("./scene.js").RoundScene} scene
 */
export function replayLink({ table, round, tv }) {
  const href = `/r/${table.code}/rounds/${round.number}/${table.number > 1 ? `?table=${table.number}` : ""}`;
  return (
    !tv &&
    h(
      "a",
      { class: "button quiet small replay-link", href },
      icon("history"),
      h("span", null, gettext("Watch the replay")),
    )
  );
}

export const voidElement = () =>
  h(
    "div",
    { class: "verdict lost" },
    h("h2", { class: "badge" }, gettext("Round void")),
    h("p", null, gettext("Nobody wins or loses any points.")),
  );
