/** A table that plays with real cards, as phones and the TV show it. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { nameElement } from "../room/name.js";
import { pointsElement } from "./people.js";

/** @param {import("./scene.js").Scene} scene @param {import("../../lib/dom.js").Child} [undo] */
export function lastScoreElement({ table: { scored } }, undo) {
  if (!scored) return undo ? h("div", null, undo) : null;
  /** @type {{name: string, points: number}[]} */
  const players = scored.players;
  return h(
    "div",
    { class: "last-score", "data-key": scored.number },
    h(
      "p",
      { class: "muted" },
      format(gettext("Round %(number)s, entered by %(name)s"), {
        number: scored.counted ?? scored.number,
        name: scored.by,
      }),
    ),
    h(
      "ul",
      null,
      players.map((player) =>
        h("li", null, nameElement(player), pointsElement(player.points, "result-points")),
      ),
    ),
    undo,
  );
}
