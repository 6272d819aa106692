/** Everyone in the room and every table's line, as sheets and lists need them. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { isAway } from "../../lib/members.js";

import { openLiveSheet } from "../controls/live-sheet.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {{place?: number | null}} Placed One table does not know the places.
 * @typedef {Omit<import("../../lib/protocol.js").RoomMember, "absent" | "place"> & Placed} Person
 * @typedef {Omit<import("../../lib/protocol.js").TableLine, "fewest" | "measures_skill"> & {measures_skill?: boolean}} Line
 * @typedef {{host: string, members: Person[], former: (import("../../lib/protocol.js").Former & Placed)[],
 *   remembered: import("../../lib/protocol.js").Former[], tables: Line[], match: import("../../lib/protocol.js").Match | null}} Roster
 */

/** The share of the roster that one table knows. @type {(table: View["table"]) => Roster} */
export function rosterOfTable(table) {
  const { host, members, former } = table;
  const tables = [{ ...table, round: table.next.number - 1, host_actions: [] }];
  return { host, members, former, remembered: [], tables, match: null };
}

/**
 * Calls `onChange` whenever the roster, the view or the number of watchers has changed.
 * @type {(room: Room, onChange: () => void) => () => void} Gives the function that stops it.
 */
export function watchRoster(room, onChange) {
  const stops = [
    room.watch("roster", onChange),
    room.on("view", onChange),
    room.on("presence", onChange),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/**
 * A sheet that follows the whole room for as long as it is open.
 * @param {Room} room
 * @param {object} options
 * @param {string} options.title
 * @param {string} [options.className]
 * @param {(view: View, roster: Roster) => import("../../lib/dom.js").Child} options.render
 * @param {(view: View, roster: Roster) => boolean} [options.applies] Else it closes.
 * @param {() => void} [options.onClose]
 */
export function openRosterSheet(room, { render, applies = () => true, onClose, ...looks }) {
  let { roster } = room;
  const stop = room.watch("roster", () => sheet.refresh());
  const sheet = openLiveSheet(room, {
    ...looks,
    applies(view) {
      // While a lost connection is restored, the sheet keeps the last roster that it had.
      roster = room.roster ?? roster;
      return !roster || applies(view, roster);
    },
    render: (view) =>
      roster ? render(view, roster) : h("p", { class: "muted" }, gettext("Loading…")),
    onClose: () => [stop(), onClose?.()],
  });
  return sheet;
}

/** @type {(roster: Roster, number: number | null) => Line | undefined} */
export const lineOf = ({ tables }, number) => tables.find((line) => line.number === number);

/**
 * Returns the members who sit at a table, in the order of their seats.
 * @type {(roster: Roster, line: Line) => Person[]}
 */
export const seatedAt = ({ members }, { number }) =>
  members
    .filter(({ table, seat }) => table === number && seat !== null)
    .sort((one, other) => Number(one.seat) - Number(other.seat));

/**
 * Returns the members who queue at a table, in the queue's order.
 * @type {(roster: Roster, line: Line) => Person[]}
 */
export const queuedAt = ({ members }, { queue }) =>
  queue.flatMap((id) => members.find((member) => member.id === id) ?? []);

/** @type {(roster: Roster, line: Line) => number} */
export const freeSeats = (roster, line) => line.seats - seatedAt(roster, line).length;

/**
 * Counts the seats that people can have by the next deal, including those that bots give up.
 * @type {(roster: Roster, line: Line) => number}
 */
export const seatsForPeople = (roster, line) =>
  line.seats - seatedAt(roster, line).filter(({ bot }) => !bot).length;

/**
 * Returns those in a table's queue who are here, and will get neither a free seat nor a bot's.
 * @type {(roster: Roster, line: Line) => Person[]}
 */
export const stuckInQueue = (roster, line) =>
  queuedAt(roster, line)
    .filter((member) => !isAway(member))
    .slice(seatsForPeople(roster, line));

/** @param {{phase: string}} table */
export const isInRound = ({ phase }) => phase !== "lobby" && phase !== "done";
