/** The floor plan: every table with its people. It is the same for all, and the host can do more. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { holdsCards, isAway, isHost } from "../../lib/members.js";
import { gameTitle } from "../../lib/rules-text.js";
import { button, entry, section } from "../../shared/controls/controls.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";
import { freeSeats, openRosterSheet, seatedAt } from "../../shared/room/roster.js";
import { loadStyles } from "../../shared/room/styles.js";
import { tableName, tableState } from "../../shared/room/words.js";
import { openPeople, peopleLines } from "../host/host-people.js";
import { openNewTable } from "../host/host-table.js";
import { openTable } from "./table-sheet.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 */

/** @param {Room} room */
export async function openFloorPlan(room) {
  await loadStyles();
  openRosterSheet(room, {
    title: gettext("Tables"),
    className: "tall",
    render(view, roster) {
      const { title } = view.table;
      const unseated = roster.members.filter(({ table, bot }) => table === null && !bot);
      // The viewer's own table comes first, so that it is in view among forty.
      const isOwn = (/** @type {{number: number}} */ line) => line.number === view.you.table;
      const tables = [...roster.tables.filter(isOwn), ...roster.tables.filter((t) => !isOwn(t))];
      return [
        title && h("h3", { class: "floor-title" }, h("bdi", null, title)),
        isHost(view) && hostButtons(room),
        h(
          "div",
          { class: "floor-plan" },
          tables.map((line) => tableButton(room, roster, line, isOwn(line))),
        ),
        isHost(view) && hostEntries(room, view),
        unseated.length > 0 &&
          section(gettext("Not at a table"), peopleLines(room, roster, unseated)),
      ];
    },
  });
}

/** @param {Room} room */
const hostButtons = (room) =>
  h(
    "div",
    { class: "row answers floor-actions" },
    room.can("add_table") && button(gettext("Open a table"), () => openNewTable(room)),
    room.can("seat_everyone") &&
      button(gettext("Seat everyone"), () => room.send({ type: "seat_everyone" }), "jade"),
  );

/** @type {(room: Room, view: View) => HTMLElement} */
const hostEntries = (room, view) =>
  h(
    "div",
    { class: "floor-entries" },
    entry(gettext("Find a person"), () => openPeople(room)),
    view.you.table !== null &&
      !holdsCards(view, view.you.member) &&
      entry(gettext("I only organise"), () => room.send({ type: "stand" }), {
        help: gettext("Give up your place. You stay the host."),
      }),
  );

/** @type {(room: Room, roster: Roster, line: import("../../shared/room/roster.js").Line, own: boolean) => HTMLElement} */
function tableButton(room, roster, line, own) {
  const [free, waiting] = [freeSeats(roster, line), line.queue.length];
  const notes = [
    tableState(line),
    free > 0 &&
      format(ngettext("%(count)s free seat", "%(count)s free seats", free), { count: free }),
    waiting > 0 && format(gettext("%(count)s in the queue"), { count: waiting }),
  ];
  return h(
    "button",
    {
      type: "button",
      class: `floor-table${own ? " own-table" : ""}`,
      "data-key": `table-${line.number}`,
      onclick: () => openTable(room, line.number),
    },
    h(
      "span",
      { class: "floor-table-head" },
      h("b", null, tableName(line.number)),
      own && h("span", { class: "tag" }, gettext("Your table")),
      h("span", { class: "clipped grow" }, gameTitle(line)),
    ),
    h(
      "span",
      { class: "floor-people" },
      seatedAt(roster, line).map((member) =>
        h(
          "span",
          { class: `floor-person${isAway(member) ? " away" : ""}`, "data-key": member.id },
          avatar(member),
          nameElement(member),
        ),
      ),
    ),
    h("small", null, notes.filter(Boolean).join(" · ")),
  );
}
