/** Lists of people, in which the host can tap anyone. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { isHost } from "../../lib/members.js";
import { openRosterSheet, scorerLine } from "../../shared/room/roster.js";
import { openMember } from "./host-member.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 * @typedef {import("../../shared/room/roster.js").Person} Person
 */

/** @type {(room: Room, roster: Roster, people: (Person | Roster["former"][0])[]) => HTMLElement[]} */
export const peopleLines = (room, roster, people) =>
  people.map((one) => {
    const line = scorerLine(room, roster, one);
    const attributes = { class: "entry people", "data-key": one.id, "data-id": one.id };
    if (room.view?.you.member !== roster.host) return h("div", attributes, line);
    const onclick = () => openMember(room, one);
    return h(
      "button",
      { ...attributes, type: "button", class: "entry leads people", onclick },
      line,
    );
  });

/**
 * Normalises text for searching, so that case, width and spacing do not matter.
 * @param {string} text
 */
const searchKey = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** Opens a list of everyone, table by table, with a field to find a name. @param {Room} room */
export function openPeople(room) {
  let wanted = "";

  /** @param {Event} event */
  function oninput(event) {
    wanted = searchKey(/** @type {HTMLInputElement} */ (event.target).value);
    sheet.refresh();
  }

  const sheet = openRosterSheet(room, {
    title: gettext("People"),
    className: "tall",
    applies: isHost,
    render(_view, roster) {
      const tableOrder = (/** @type {Person} */ { table }) => table ?? Number.MAX_SAFE_INTEGER;
      const members = roster.members
        .filter(({ bot, table, score }) => !bot || table !== null || score !== 0)
        .sort((one, other) => tableOrder(one) - tableOrder(other));
      const found = [...members, ...roster.former].filter(({ name }) =>
        searchKey(name).includes(wanted),
      );
      return [
        h(
          "label",
          { class: "field" },
          h("span", { class: "label" }, gettext("Find a name")),
          h("input", { class: "input", type: "search", autocomplete: "off", oninput }),
        ),
        h("div", null, peopleLines(room, roster, found)),
        found.length === 0 && h("p", { class: "muted" }, gettext("Nobody here has that name.")),
      ];
    },
  });
}
