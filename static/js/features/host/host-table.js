/** What the host does to one table, from the drawer or from that table's sheet. */

import { addBot } from "../../lib/bot-level.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { gameTitle, includesRules } from "../../lib/rules-text.js";
import { openSheet } from "../../lib/sheet.js";
import { askForText, confirmFirst } from "../../shared/controls/ask.js";
import { button, entry, toggle } from "../../shared/controls/controls.js";
import { rulesPicker } from "../../shared/controls/rules-picker.js";
import { tile } from "../../shared/controls/tiles.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { isInRound } from "../../shared/room/roster.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../lib/protocol.js").Command} Command
 * @typedef {{type: "add_table"} | import("../../lib/wire.js").ConfigureCommand} GameCommand
 * @typedef {import("../../shared/room/roster.js").Line} Line
 * @typedef {Pick<Line, "game" | "rules" | "real_cards">} Choice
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

/** @type {(room: Room, view: View, line: Line) => HTMLElement} */
export function gameEntry(room, { table }, line) {
  const obstacle =
    matchIsOn(table) && !line.real_cards
      ? gettext("They can change once the match is over.")
      : isInRound(line) && gettext("They can change once this round has ended.");
  const change = () =>
    askForGame(room, line, {
      title: gettext("Game and rules"),
      action: gettext("Play this"),
      command: { type: "configure", table: line.number },
    });
  return entry(gettext("Game and rules"), change, {
    key: "game",
    disabled: Boolean(obstacle),
    help: obstacle || gameTitle(line),
  });
}

/** Whether the table's game has a second deck that the table is not using. @param {Line} line */
export const lacksSecondDeck = ({ game, rules }) => !includesRules(rules, games[game].second_deck);

/** @type {(room: Room, line: Line, looks: string) => HTMLElement} */
export function secondDeckButton(room, { number: table, game }, looks) {
  const add = () => room.send({ type: "configure", table, rules: games[game].second_deck });
  return button(gettext("Add a second deck"), add, looks);
}

/** @param {Room} room */
export function openNewTable(room) {
  const { game, rules } = /** @type {View} */ (room.view).table;
  askForGame(
    room,
    { game, rules, real_cards: false },
    {
      title: gettext("Open a table"),
      action: gettext("Open this table"),
      command: { type: "add_table" },
    },
  );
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

/** @type {(room: Room, first: Choice, question: {title: string, action: string, command: GameCommand}) => void} */
function askForGame(room, { game, rules, real_cards }, { title, action, command }) {
  let choice = { game, rules, real_cards };
  const cards = h("div");
  const error = h("p", { class: "error", role: "alert" });

  /** @param {Partial<Choice>} changes */
  function onChange(changes) {
    choice = { ...choice, ...changes };
    error.textContent = "";
    patch(
      cards,
      toggle(
        gettext("Real cards"),
        choice.real_cards,
        (on) => onChange({ real_cards: on }),
        gettext("You deal a real deck, and the phones only keep the score."),
      ),
    );
  }

  async function save() {
    const answer = await room.send({ ...command, ...choice }, { quiet: true });
    if (answer.type === "error") error.textContent = answer.message;
    else sheet.close();
  }

  onChange({});
  const sheet = openSheet({
    title,
    className: "tall",
    content: [
      rulesPicker({ game, rules, forTable: true, onChange }),
      cards,
      h("div", { class: "sheet-foot" }, error, button(action, save, "primary wide")),
    ],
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
