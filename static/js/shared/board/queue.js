/** Who waits for a seat. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { memberOf } from "../../lib/members.js";
import { listText } from "../room/words.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene */
const queued = (scene) => scene.table.queue.flatMap((id) => memberOf(scene, id) ?? []);

/**
 * Draws the queue, and says who gives up a seat to it at the next deal.
 * @param {Scene} scene
 * @param {number} mostNamed The rest are only counted.
 */
export function queueElement(scene, mostNamed) {
  const all = queued(scene).map(({ name }) => name);
  if (all.length === 0) return null;
  const { entering, leaving } = scene.table.next;
  const next = memberOf(scene, entering[entering.length - leaving.length]);
  const yields = memberOf(scene, leaving[0]);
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
    h(
      "p",
      null,
      format(gettext("Waiting for a seat: %(names)s"), { names: listText(all, mostNamed) }),
    ),
  );
}
