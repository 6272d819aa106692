/** The host chooses a table's game and rules. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { gameTitle, includesRules } from "../../lib/rules-text.js";
import { openSheet } from "../../lib/sheet.js";
import { button } from "../../shared/controls/button.js";
import { entry, toggle } from "../../shared/controls/controls.js";
import { rulesPicker } from "../../shared/controls/rules-picker.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { isInRound, stuckInQueue } from "../../shared/room/roster.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {{type: "add_table"} | import("../../lib/wire.js").ConfigureCommand} GameCommand
 * @typedef {import("../../shared/room/roster.js").Line} Line
 * @typedef {Pick<Line, "game" | "rules" | "real_cards">} Choice
 */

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

/**
 * Whether the table can take a second deck, which doubles its seats, and so end its queue.
 * @type {(roster: import("../../shared/room/roster.js").Roster, line: Line) => boolean}
 */
export function needsSecondDeck(roster, line) {
  const count = stuckInQueue(roster, line).length;
  return (
    count > 0 && count <= line.seats && !includesRules(line.rules, games[line.game].second_deck)
  );
}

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
