/** The table between rounds: who sits where, and the chairs that are free. */

import { h } from "../../lib/dom.js";
import { format, gettext, pgettext } from "../../lib/i18n.js";
import { avatar } from "../room/avatar.js";
import { nameElement } from "../room/name.js";
import { voidElement } from "./ending.js";
import { scoreElement, statusTag, tag } from "./people.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** A table of twenty seats does not draw every free one: it fills up to this many chairs. */
const FEWEST_CHAIRS = 4;

/** @param {Pick<Scene, "table">} scene */
export const seatedMembers = ({ table }) =>
  table.members.filter(({ seat }) => seat !== null).sort((a, b) => Number(a.seat) - Number(b.seat));

/** @param {Scene} scene @param {import("./scene.js").Member} member */
const takenChair = (scene, member) =>
  h(
    "li",
    {
      class: `chair${member.id === scene.you.member ? " mine" : ""}`,
      "data-key": member.id,
      "data-person": member.id,
    },
    avatar(member),
    nameElement(member),
    scoreElement(scene, member),
    statusTag(scene, member) ?? (member.id === scene.table.host && tag(pgettext("status", "Host"))),
  );

const freeChair = () => [
  h("span", { class: "avatar free" }),
  h("span", { class: "score" }, gettext("Free seat")),
];

/**
 * @param {Scene} scene
 * @param {import("../../lib/dom.js").Child} [offer] A button to draw in place of the first free chair.
 */
function chairsElement(scene, offer) {
  const seated = seatedMembers(scene);
  const chairs = Math.min(scene.table.seats, Math.max(FEWEST_CHAIRS, seated.length + 1));
  const free = Array.from({ length: chairs - seated.length }, (_, place) =>
    h("li", { class: "chair", "data-key": `free-${place}` }, (place === 0 && offer) || freeChair()),
  );
  return h(
    "ul",
    {
      class: `chairs ${chairs > 12 ? "crowd" : chairs > 6 ? "many" : ""}`,
      "aria-label": gettext("Seats"),
    },
    seated.map((member) => takenChair(scene, member)),
    free,
  );
}

/** @type {(scene: Scene, opening: string) => string} */
function headingOf({ table, round }, opening) {
  if (table.real_cards) return gettext("Real cards");
  return round ? gettext("Next round") : opening;
}

/**
 * @param {Scene} scene
 * @param {{offer?: import("../../lib/dom.js").Child, notes: HTMLElement | null}} extras
 */
export function waitingTable(scene, { offer, notes }) {
  const counts = { taken: seatedMembers(scene).length, seats: scene.table.seats };
  const opening =
    counts.taken < counts.seats ? gettext("Room for more") : gettext("The table is full");
  return h(
    "div",
    { class: `waiting felt${scene.table.scored ? " scored" : ""}` },
    scene.round?.void ? voidElement() : h("h2", null, headingOf(scene, opening)),
    h("p", { class: "muted" }, format(gettext("%(taken)s of %(seats)s seats taken"), counts)),
    chairsElement(scene, offer),
    notes,
  );
}
