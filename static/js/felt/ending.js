/** The parts of a round's end that every game shares. */

import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { memberOf } from "../lib/members.js";
import { signed } from "../lib/points.js";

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
      { class: "seal" },
      points === 0 ? verdict : [mine, " ", h("span", null, signed(points))],
    ),
    points !== 0 && h("p", null, verdict),
  );
}

export const voidElement = () =>
  h(
    "div",
    { class: "verdict lost" },
    h("h2", { class: "seal" }, gettext("Round void")),
    h("p", null, gettext("Nobody wins or loses any points.")),
  );

/** Who waits for a seat, and who gives one up at the next deal. @param {Scene} scene */
export function queueElement(scene) {
  const { table, you, presence } = scene;
  const queue = table.queue.flatMap((id) => memberOf(scene, id) ?? []);
  if (queue.length === 0) return null;
  const next = queue.find(({ id }) => id === you.member || presence.online.includes(id));
  const yields = memberOf(scene, table.next.yields);
  const names = queue.map(({ name }) => name).join(" · ");
  return h(
    "div",
    { class: "queue" },
    next &&
      yields &&
      h(
        "p",
        { class: "queue-next" },
        format(gettext("Next round %(next)s sits down for %(name)s."), {
          next: next.name,
          name: yields.name,
        }),
      ),
    h("p", null, format(gettext("Waiting for a seat: %(names)s"), { names })),
  );
}
