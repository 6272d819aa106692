/** The host deals or voids a round at one table, and adds a bot or someone with no phone. */

import { addBot } from "../../lib/bot-level.js";
import { format, gettext } from "../../lib/i18n.js";
import { askForText, confirmFirst } from "../../shared/controls/ask.js";
import { entry, tile } from "../../shared/controls/controls.js";
import { isInRound } from "../../shared/room/roster.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../lib/protocol.js").Command} Command
 * @typedef {import("../../shared/room/roster.js").Line} Line
 */

/**
 * Draws the buttons to deal or void a round, and to add a bot.
 * @param {Room} room
 * @param {View} view
 * @param {Line} line
 * @param {(command: Command) => unknown} [send] For the deal and the void.
 */
export function playTiles(room, view, line, send = room.send) {
  if (line.real_cards) return [];
  const { number: table, step } = line;
  /** @param {string} type */
  const may = (type) =>
    table === view.table.number ? room.can(type) : line.host_actions.includes(type);
  const deal = () => send({ type: "deal", table, step });
  return [
    isInRound(line)
      ? tile("void", gettext("Void the round"), () => confirmVoid(line, send))
      : tile("deal", gettext("Deal"), deal, may("deal")),
    tile("bot", gettext("Add a bot"), () => room.send(addBot(table)), may("add_bot")),
  ];
}

/** @type {(room: Room, line: Line) => HTMLElement | false} */
export const addPersonEntry = (room, { real_cards, number }) =>
  real_cards &&
  room.can("add_person") &&
  entry(gettext("Add someone without a phone"), () => openAddPerson(room, number));

/** @type {(room: Room, table: number | undefined) => void} */
export function openAddPerson(room, table) {
  askForText({
    title: gettext("Add someone without a phone"),
    label: gettext("Their name"),
    action: gettext("Add"),
    save: async (name) =>
      (await room.send({ type: "add_person", name, table }, { quiet: true })).message,
  });
}

/**
 * It sends the step of the round that was asked about: the next may be dealt while the host hesitates.
 * @type {(line: Line, send: (command: Command) => unknown) => void}
 */
function confirmVoid({ number: table, round, step }, send) {
  confirmFirst({
    title: format(gettext("Void round %(number)s?"), { number: round }),
    text: gettext("Nobody scores. Everyone is told, and it is counted beside your name."),
    action: gettext("Void the round"),
    onConfirm: () => send({ type: "void", table, step }),
  });
}
