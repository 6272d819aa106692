/** The host's drawer. */

import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { isHost, scorers } from "../lib/members.js";
import { gameTitle } from "../lib/rules-text.js";
import { openSheet } from "../lib/sheet.js";
import { confirmFirst } from "./ask.js";
import { button, chooser, entry, section, toggle } from "./controls.js";
import { confirmDeletion } from "./forms.js";
import { openMember } from "./host-member.js";
import { openLiveSheet } from "./live-sheet.js";
import { person } from "./person.js";
import { rulesPicker } from "./rules-picker.js";
import { approvalStrips, requestStrips } from "./seat-requests.js";
import { settingOptions } from "./settings-text.js";
import { tile } from "./tiles.js";

/**
 * @typedef {import("../net/room.js").Room} Room
 * @typedef {import("../lib/protocol.js").View} View
 * @typedef {import("../lib/protocol.js").Table} Table
 */

/** @param {Room} room */
export function openHost(room) {
  /** The host wants to see what these do. @param {import("../lib/protocol.js").Command} command */
  async function sendAndClose(command) {
    if ((await room.send(command)).type === "view") sheet.close();
  }

  /** @param {Table} table */
  const shortcuts = ({ paused }) =>
    h(
      "div",
      { class: "tiles" },
      room.can("void")
        ? tile("void", gettext("Void the round"), () => confirmVoid(room, sendAndClose))
        : tile("deal", gettext("Deal"), () => sendAndClose({ type: "deal" }), room.can("deal")),
      paused
        ? tile("resume", gettext("Resume"), () => sendAndClose({ type: "pause", on: false }))
        : tile("pause", gettext("Pause"), () => room.send({ type: "pause", on: true })),
      tile("bot", gettext("Add a bot"), () => room.send({ type: "add_bot" }), room.can("add_bot")),
    );

  /** @param {View} view */
  const wholeRoom = ({ table, you }) =>
    section(
      gettext("The room"),
      toggle(
        gettext("Lock the room"),
        table.locked,
        (on) => room.send({ type: "lock", on }),
        gettext("Nobody new can sit down. They can still watch."),
      ),
      (table.podium || scorers(table).some(({ score, wins }) => score !== 0 || wins > 0)) &&
        toggle(
          gettext("Show the podium"),
          table.podium,
          (on) => room.send({ type: "podium", on }),
          gettext("End the evening on the TV with the winners and a chart."),
        ),
      entry(gettext("Start the scores afresh"), () => confirmReset(room), { danger: true }),
      you.may_delete &&
        entry(gettext("Delete this room"), () => confirmDeletion(room), { danger: true }),
    );

  const sheet = openLiveSheet(room, {
    title: gettext("Host's tools"),
    applies: isHost,
    render: (view) => [
      h("div", null, requestStrips(room, view), approvalStrips(room, view)),
      shortcuts(view.table),
      gameAndRules(room, view.table),
      people(room, view.table),
      settings(room, view.table),
      wholeRoom(view),
    ],
  });
}

/** @type {(room: Room, table: Table) => HTMLElement} */
function gameAndRules(room, { game, rules, phase }) {
  const inPlay = phase !== "lobby" && phase !== "done";
  return entry(gettext("Game and rules"), () => openRulesChange(room), {
    disabled: inPlay,
    help: inPlay
      ? gettext("They can change once this round has ended.")
      : gameTitle({ game, rules }),
  });
}

/** @type {(room: Room, table: Table) => HTMLElement} */
const people = (room, table) =>
  section(
    gettext("People"),
    table.members.map((member) =>
      h(
        "button",
        {
          type: "button",
          class: "entry leads people",
          "data-key": member.id,
          "data-id": member.id,
          onclick: () => openMember(room, member.id),
        },
        person(room, table, member),
      ),
    ),
  );

/** @type {(room: Room, table: Table) => HTMLElement} */
const settings = (room, table) =>
  section(
    gettext("The table"),
    settingOptions(table.settings).map(({ key, label, choices }) =>
      chooser(label, choices, table.settings[key], (value) =>
        room.send({ type: "configure", settings: { [key]: value } }),
      ),
    ),
  );

/** @param {Room} room */
function openRulesChange(room) {
  const { game, rules } = /** @type {View} */ (room.view).table;
  let choice = { game, rules };
  const error = h("p", { class: "error", role: "alert" });

  /** @param {typeof choice} next */
  function onChange(next) {
    choice = next;
    error.textContent = "";
  }

  async function save() {
    const answer = await room.send({ type: "configure", ...choice }, { quiet: true });
    if (answer.type === "error") error.textContent = answer.message;
    else sheet.close();
  }

  const sheet = openSheet({
    title: gettext("Game and rules"),
    className: "tall",
    content: [
      rulesPicker({ ...choice, onChange }),
      h("div", { class: "sheet-foot" }, error, button(gettext("Play this"), save, "primary wide")),
    ],
  });
}

/** @type {(room: Room, send: (command: import("../lib/protocol.js").Command) => unknown) => void} */
function confirmVoid(room, send) {
  // The step of the round that was asked about: the next may be dealt while the host hesitates.
  const { step, round } = /** @type {View} */ (room.view).table;
  confirmFirst({
    title: format(gettext("Void round %(number)s?"), { number: round?.number }),
    text: gettext("Nobody scores. Everyone is told, and it is counted beside your name."),
    action: gettext("Void the round"),
    onConfirm: () => send({ type: "void", step }),
  });
}

/** @param {Room} room */
function confirmReset(room) {
  confirmFirst({
    title: gettext("Start the scores afresh?"),
    text: gettext("Everyone's points and wins go back to 0. The history keeps the rounds."),
    action: gettext("Start afresh"),
    onConfirm: () => room.send({ type: "reset_scores" }),
  });
}
