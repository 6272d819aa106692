/** The host's drawer. What is needed now comes first, and the rest is folded. */

import { gameEntry } from "../../../features/host/host-game.js";
import { roomFold, settingsFold } from "../../../features/host/host-settings.js";
import { addPersonEntry, playTiles } from "../../../features/host/host-table.js";
import { openMatchSetup } from "../../../features/match/setup.js";
import { progressText } from "../../../features/match/words.js";
import { floorPlan, openFloorPlan } from "../../../features/tables/plan.js";
import { h } from "../../../lib/dom.js";
import { format, gettext, ngettext } from "../../../lib/i18n.js";
import { isHost, scorers } from "../../../lib/members.js";
import { confirmFirst } from "../../../shared/controls/ask.js";
import { entry, section, tile, toggle } from "../../../shared/controls/controls.js";
import { openLiveSheet } from "../../../shared/controls/live-sheet.js";
import { matchIsOn, matchWaits } from "../../../shared/room/match-state.js";
import { rosterOfTable } from "../../../shared/room/roster.js";
import { approvalStrips, requestStrips } from "./seat-requests.js";

/**
 * @typedef {import("../../../net/room.js").Room} Room
 * @typedef {import("../../../lib/protocol.js").View} View
 * @typedef {import("../../../lib/protocol.js").Table} Table
 * @typedef {import("../../../lib/protocol.js").Command} Command
 */

/** @param {Room} room */
export async function openHost(room) {
  /**
   * Sends a command and closes the drawer, so that the host sees what it does.
   * @param {Command} command
   */
  async function sendAndClose(command) {
    if ((await room.send(command)).type === "view") sheet.close();
  }

  /** @param {View} view */
  function render(view) {
    const { table } = view;
    const here = rosterOfTable(table);
    const [line] = here.tables;
    const [dealOrVoid, addBot] = playTiles(room, view, line, sendAndClose);
    return [
      h("div", null, requestStrips(room, view), approvalStrips(room, view)),
      table.tables > 1 && h("p", { class: "label" }, format(gettext("At table %(number)s"), table)),
      h(
        "div",
        { class: "tiles" },
        dealOrVoid,
        table.paused
          ? tile("resume", gettext("Resume"), () => sendAndClose({ type: "pause", on: false }))
          : tile("pause", pauseLabel(table), () => room.send({ type: "pause", on: true })),
        addBot,
      ),
      table.tables > 1 && tablesEntry(room, table),
      gameEntry(room, view, line),
      addPersonEntry(room, line),
      matchEntry(room, table),
      podiumToggle(room, table, sendAndClose),
      settingsFold(room, table, () => sheet.refresh()),
      roomFold(room, view),
      // A single table's plan is short enough to need no sheet of its own.
      table.tables === 1 && section(gettext("People and tables"), drawPlan(view, here)),
    ];
  }

  const drawPlan = await floorPlan(room, () => sheet.refresh());
  const onClose = room.watch("roster", () => sheet.refresh());
  const sheet = openLiveSheet(room, {
    title: gettext("Host's tools"),
    applies: isHost,
    render,
    onClose,
  });
}

/** @param {Table} table */
const pauseLabel = ({ tables }) => (tables > 1 ? gettext("Pause all") : gettext("Pause"));

/** @type {(room: Room, table: Table) => HTMLElement} */
function tablesEntry(room, { tables, waiting }) {
  const facts = [
    format(ngettext("%(count)s table", "%(count)s tables", tables), { count: tables }),
    waiting > 0 && format(gettext("%(count)s in the queue"), { count: waiting }),
  ];
  return entry(gettext("People and tables"), () => openFloorPlan(room), {
    help: facts.filter(Boolean).join(" · "),
  });
}

/** @type {(room: Room, table: Table) => HTMLElement | false} */
function matchEntry(room, table) {
  if (matchWaits(table)) {
    return entry(gettext("Call the match off"), () => room.send({ type: "end_match" }), {
      help: gettext("It begins after the rounds in play."),
    });
  }
  if (table.match && matchIsOn(table)) {
    const help = progressText(table, table.match);
    return entry(gettext("End the match"), () => confirmEnd(room), { help });
  }
  return entry(gettext("Play a match"), () => openMatchSetup(room), {
    help: gettext("It deals and seats by itself, and ends with a champion."),
    key: "match",
    disabled: !room.can("start_match"),
  });
}

/** @type {(room: Room, table: Table, send: (command: Command) => unknown) => HTMLElement | false} */
function podiumToggle(room, table, send) {
  const scored = scorers(room.roster ?? table).some(({ score, wins }) => score || wins);
  return (
    room.can("podium") &&
    (table.podium || scored) &&
    toggle(
      gettext("Show the podium"),
      table.podium,
      (on) => send({ type: "podium", on }),
      table.podium
        ? gettext("Nothing is dealt until you take it down.")
        : gettext("End the evening with its winners, on every screen."),
    )
  );
}

/** @param {Room} room */
function confirmEnd(room) {
  confirmFirst({
    title: gettext("End the match now?"),
    text: gettext("The standings so far are final. Rounds in play count for the evening alone."),
    action: gettext("End the match"),
    onConfirm: () => room.send({ type: "end_match" }),
  });
}
