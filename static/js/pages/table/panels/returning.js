/** The parts of the join sheet by which someone asks for their own seat from a new browser. */

import { h } from "../../../lib/dom.js";
import { format, gettext } from "../../../lib/i18n.js";
import { button } from "../../../shared/controls/button.js";
import { askForPin } from "../../../shared/room/pin.js";

/** @typedef {{id: string, name: string, bot?: boolean, has_pin?: boolean}} Person */

const NAMES_SHOWN = 8;

/**
 * Lists who is here. Each name is a button, by which they say "I am that one" in a new browser.
 * @param {Person[]} everyone
 * @param {{claimed?: string, choose: (person: Person) => void, showAll: (() => void) | null}} options
 */
export function nameList(everyone, { claimed, choose, showAll }) {
  const shown = showAll ? everyone.slice(0, NAMES_SHOWN) : everyone;
  const hidden = everyone.length - shown.length;
  const tag = { type: "button", class: "tag" };
  const names = shown.map((person) =>
    h(
      "button",
      {
        ...tag,
        "data-key": person.id,
        disabled: person.bot,
        "aria-pressed": person.id === claimed,
        onclick: () => choose(person),
      },
      h("bdi", null, person.name),
    ),
  );
  return h(
    "div",
    { class: "names" },
    h("p", { class: "muted" }, gettext("Back on another phone? Tap your name.")),
    h(
      "p",
      { class: "row" },
      names,
      hidden > 0 && h("button", { ...tag, onclick: showAll }, `+${hidden}`),
    ),
  );
}

/** @type {(room: import("../../../net/room.js").Room, person: Person | undefined) => HTMLElement | undefined} */
export function offerSeat(room, person) {
  if (!person || person.bot) return undefined;
  const question = gettext(
    "Were you %(name)s in another browser? The host can give you that seat.",
  );
  const request = () => room.send({ type: "request_seat", member: person.id });
  return h(
    "div",
    { class: "note stack", "data-key": person.id },
    person.has_pin && button(gettext("Type my PIN"), () => askForPin(room, person), "jade wide"),
    h("p", null, format(question, person)),
    button(gettext("This is me"), request, person.has_pin ? "wide" : "jade wide"),
  );
}
