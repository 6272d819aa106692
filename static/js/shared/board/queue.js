/** Who waits for a seat. It has to agree with game/party/seating.py. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { isAway, memberOf } from "../../lib/members.js";
import { matchIsOn } from "../room/match-state.js";
import { inPlay } from "./scene.js";
import { seatedMembers } from "./seats.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene */
const queued = (scene) => scene.table.queue.flatMap((id) => memberOf(scene, id) ?? []);

/**
 * What the next deal does to the queue, as far as can be told. It passes over those who are away.
 * @param {Scene} scene
 * @returns {{entering: string[], swap?: {next: import("./scene.js").Member,
 *   yields: import("./scene.js").Member}}} `entering` has the ids of those who get a seat.
 */
export function comingChanges(scene) {
  const { table, you } = scene;
  if (matchIsOn(table) && !table.real_cards) return { entering: [] };
  const here = queued(scene).filter((each) => each.id === you.member || !isAway(scene, each));
  // A seat that was left in mid-round goes to the queue before anyone has to give way.
  const free = table.seats - seatedMembers(scene).length;
  const [next, yields] = [here[free], memberOf(scene, table.next.yields)];
  // Who loses is not known until the round ends, but someone will, and gives up a seat.
  const rotates = yields || (table.settings.rotation === "loser" && inPlay(scene));
  const bots = seatedMembers(scene).filter(({ bot }) => bot).length;
  return {
    entering: here.slice(0, free + Math.max(bots, rotates ? 1 : 0)).map(({ id }) => id),
    swap: next && yields && { next, yields },
  };
}

/**
 * Draws the queue, and says who gives up a seat to it at the next deal.
 * @param {Scene} scene
 * @param {number} [mostNamed] The rest are only counted.
 */
export function queueElement(scene, mostNamed = Infinity) {
  const all = queued(scene).map(({ name }) => name);
  if (all.length === 0) return null;
  const count = all.length - mostNamed;
  const names = all.slice(0, mostNamed);
  if (count > 0) names.push(format(gettext("and %(count)s more"), { count }));
  const { swap } = comingChanges(scene);
  return h(
    "div",
    { class: "queue" },
    swap &&
      h(
        "p",
        { class: "queue-next" },
        format(gettext("Next round %(next)s sits down for %(name)s."), {
          next: swap.next.name,
          name: swap.yields.name,
        }),
      ),
    h("p", null, format(gettext("Waiting for a seat: %(names)s"), { names: names.join(" · ") })),
  );
}
