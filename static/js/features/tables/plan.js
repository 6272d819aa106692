/** The floor plan: every table with its people. It is the same for all, and the host can do more. */

import { DRAMAS } from "../../games/dramas.js";
import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { holdsCards, isAway, isHost } from "../../lib/members.js";
import { plain } from "../../lib/points.js";
import { gameTitle } from "../../lib/rules-text.js";
import { button, entry, section } from "../../shared/controls/controls.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";
import { freeSeats, isInRound, openRosterSheet, seatedAt } from "../../shared/room/roster.js";
import { loadStyles } from "../../shared/room/styles.js";
import { tableName, tableState } from "../../shared/room/words.js";
import { openPeople, peopleLines } from "../host/host-people.js";
import { openNewTable } from "../host/host-table.js";
import { followButtons } from "./follow-sheet.js";
import { openTable } from "./table-sheet.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 */

const REFRESH_MS = 500;

/** @param {Room} room */
export async function openFloorPlan(room) {
  await loadStyles();
  // Only those who look on are sent every table's moves, from which the cards left are known.
  let timer = 0;
  const refreshSoon = () => {
    timer =
      timer ||
      setTimeout(() => {
        timer = 0;
        sheet.refresh();
      }, REFRESH_MS);
  };
  const sheet = openRosterSheet(room, {
    title: gettext("Tables"),
    className: "tall",
    onClose: room.view?.you.table === null ? room.watch("tables", refreshSoon) : undefined,
    render(view, roster) {
      const { title } = view.table;
      const unseated = roster.members.filter(({ table, bot }) => table === null && !bot);
      // The viewer's own table comes first, so that it is in view among forty.
      const isOwn = (/** @type {{number: number}} */ line) => line.number === view.you.table;
      const tables = [...roster.tables.filter(isOwn), ...roster.tables.filter((t) => !isOwn(t))];
      return [
        title && h("h3", { class: "floor-title" }, h("bdi", null, title)),
        isHost(view) && hostButtons(room),
        view.you.table === null && tables.length > 1 && followButtons(room),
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

/** @param {{score: number}} member */
const scoreText = ({ score }) =>
  format(ngettext("%(score)s pt", "%(score)s pts", Math.abs(score)), { score: plain(score) });

/** @type {(room: Room, line: {number: number}, id: string) => string | undefined} */
function holdingText({ tables }, line, id) {
  const table = tables?.find(({ number }) => number === line.number);
  const player = table?.round?.players.find(({ member }) => member === id);
  return player && table && isInRound(table) ? DRAMAS[table.game].holdingText?.(player) : undefined;
}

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
          h("small", null, scoreText(member)),
          h("small", null, holdingText(room, line, member.id)),
        ),
      ),
    ),
    h("small", null, notes.filter(Boolean).join(" · ")),
  );
}
