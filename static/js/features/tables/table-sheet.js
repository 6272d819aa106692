/** One table of the floor plan: how to watch it, sit at it or run it. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { holdsCards, isHost } from "../../lib/members.js";
import { gameTitle } from "../../lib/rules-text.js";
import { closeSheets } from "../../lib/sheet.js";
import { confirmFirst } from "../../shared/controls/ask.js";
import { button } from "../../shared/controls/button.js";
import { entry } from "../../shared/controls/controls.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { isInRound, lineOf, openRosterSheet, seatsForPeople } from "../../shared/room/roster.js";
import { tableName, tableState } from "../../shared/room/words.js";
import { gameEntry } from "../host/host-game.js";
import { addPersonEntry, playTiles } from "../host/host-table.js";
import { watchTable } from "./watching.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 * @typedef {import("../../shared/room/roster.js").Line} Line
 */

/** @type {(room: Room, number: number) => void} */
export function openTable(room, number) {
  openRosterSheet(room, {
    title: tableName(number),
    applies: (_view, roster) => lineOf(roster, number) !== undefined,
    render(view, roster) {
      const line = /** @type {Line} */ (lineOf(roster, number));
      return [
        h("p", { class: "muted" }, `${gameTitle(line)} · ${tableState(line)}`),
        visitorsChoices(room, view, roster, line),
        isHost(view) && hostsTools(room, view, roster, line),
      ];
    },
  });
}

/** @type {(room: Room, view: View, roster: Roster, line: Line) => HTMLElement | null} */
function visitorsChoices(room, view, roster, line) {
  const { you, table } = view;
  const watch = () => watchTable(room, line.number);
  if (line.number === you.table) {
    return room.heldTo ? button(gettext("Back to my table"), watch, "primary wide") : null;
  }
  if (holdsCards(view, you.member)) {
    const text = gettext("You can watch or change tables once your round has ended.");
    return h("p", { class: "note" }, text);
  }
  const own = lineOf(roster, you.table);
  const entered = matchIsOn(table) && own !== undefined && !own.real_cards;
  const full = seatsForPeople(roster, line) === 0 || (matchIsOn(table) && !line.real_cards);
  return h(
    "div",
    { class: "row answers floor-actions" },
    button(gettext("Watch"), watch),
    you.member !== null &&
      !entered &&
      button(
        full ? gettext("Join the queue") : gettext("Sit here"),
        () => goTo(room, roster, line, full),
        "primary",
      ),
  );
}

/** @type {(room: Room, roster: Roster, line: Line, full: boolean) => Promise<void> | void} */
function goTo(room, roster, { number }, full) {
  const { you } = /** @type {View} */ (room.view);
  async function sit() {
    if ((await room.send({ type: "sit", name: known(you.name), table: number })).type === "view") {
      closeSheets();
    }
  }
  const seated = roster.members.some(({ id, seat }) => id === you.member && seat !== null);
  if (!full || !seated) return sit();
  confirmFirst({
    title: format(gettext("Queue at table %(number)s?"), { number }),
    text: format(gettext("You give up your seat at table %(number)s."), { number: you.table }),
    action: gettext("Join the queue"),
    async onConfirm() {
      // Standing up would give away a hand that was dealt while the question was open.
      const dealtIn = room.view && holdsCards(room.view, you.member);
      if (dealtIn || (await room.send({ type: "stand" })).type === "view") await sit();
    },
  });
}

/** @type {(room: Room, view: View, roster: Roster, line: Line) => HTMLElement} */
const hostsTools = (room, view, roster, line) =>
  h(
    "div",
    { class: "floor-tools" },
    h("div", { class: "tiles" }, playTiles(room, view, line)),
    room.can("feature_table") && featureEntry(room, line),
    gameEntry(room, view, line),
    addPersonEntry(room, line),
    line.number > 1 &&
      room.can("close_table") &&
      entry(gettext("Close this table"), () => closeTable(room, roster, line), {
        danger: !isInRound(line),
        disabled: isInRound(line),
        help: isInRound(line) && gettext("It can close once this round has ended."),
      }),
  );

/** @type {(room: Room, line: Line) => HTMLElement} */
function featureEntry(room, { number }) {
  const isPinned = room.roster?.featured === number;
  const label = isPinned
    ? gettext("Let the TV choose again")
    : gettext("Keep this table on the TV");
  return entry(label, () => room.send({ type: "feature_table", table: isPinned ? null : number }));
}

/** @type {(room: Room, roster: Roster, line: Line) => unknown} */
function closeTable(room, { members }, { number }) {
  const onConfirm = () => room.send({ type: "close_table", table: number });
  if (!members.some(({ table, bot }) => table === number && !bot)) return onConfirm();
  confirmFirst({
    title: format(gettext("Close table %(number)s?"), { number }),
    text: gettext("Its people keep their scores, and can sit down at another table."),
    action: gettext("Close the table"),
    onConfirm,
  });
}
