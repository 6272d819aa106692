/** The host chooses a match's length and starts it. The finer choices are folded away. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isHost } from "../../lib/members.js";
import { gameTitle } from "../../lib/rules-text.js";
import { closeSheets } from "../../lib/sheet.js";
import { button, caption, chooser, fold, toggle } from "../../shared/controls/controls.js";
import { matchIsOn, matchWaits } from "../../shared/room/match-state.js";
import { isInRound, openRosterSheet } from "../../shared/room/roster.js";
import { loadStyles } from "../../shared/room/styles.js";
import { listText } from "../../shared/room/words.js";
import { settingControl } from "../host/host-settings.js";
import { durationText, lengthText, offeredLengths } from "./lengths.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 * @typedef {import("./lengths.js").Length} Length
 * @typedef {Length & Pick<import("../../lib/protocol.js").Match, "seating" | "scoring" | "final">} Plan
 */

/** These must match the server's limits in docs/protocol.md. */
const MOST = { stages: 20, deals: 50 };
const NAMES_SHOWN = 4;

/** @param {Room} room */
export async function openMatchSetup(room) {
  /** @type {Partial<Plan>} What the host has chosen. The rest follows the size of the party. */
  let chosen = {};
  let problem = "";

  /** @param {Partial<Plan>} changes */
  function choose(changes) {
    chosen = { ...chosen, ...changes };
    problem = "";
    sheet.refresh();
  }

  /** @type {(command: import("../../lib/protocol.js").Command) => Promise<void>} */
  async function start(command) {
    const answer = await room.send(command, { quiet: true });
    if (answer.type !== "error") return closeSheets();
    problem = answer.message;
    sheet.refresh();
  }

  /** @type {(view: View, roster: Roster) => import("../../lib/dom.js").Child} */
  function render({ table }, roster) {
    const [model] = roster.tables;
    const people = roster.members.filter(({ bot, presence }) => !bot && presence !== "gone");
    const dealing = roster.tables.filter((line) => !line.real_cards).map(({ number }) => number);
    const count = people.filter((one) => one.table !== null && dealing.includes(one.table)).length;
    const tables = Math.max(1, Math.ceil(count / model.seats));
    const { usual, all } = offeredLengths(model.game, tables === 1);
    /** @type {Plan} */
    const plan = { ...usual, seating: "mixed", scoring: "points", final: false, ...chosen };
    /** @type {import("../../lib/wire.js").StartMatchCommand} */
    const command = { type: "start_match", ...plan, final: plan.final && plan.stages > 1 };
    const busy = roster.tables.filter(isInRound).length;

    /** @param {Length} length */
    const isChosen = ({ stages, deals }) => stages === plan.stages && deals === plan.deals;
    /** @param {Length} length */
    const lengthButton = ({ stages, deals }) =>
      h(
        "button",
        {
          type: "button",
          class: "chip match-length",
          "aria-pressed": isChosen({ stages, deals }),
          onclick: () => choose({ stages, deals }),
        },
        h("b", null, lengthText({ stages, deals })),
        " ",
        h("small", null, durationText({ stages, deals }, model.game, table.settings.break_seconds)),
      );

    return [
      h("p", null, h("b", null, gameTitle(model)), h("br"), entrantsText(count, tables)),
      sittingOutNote(people.filter((one) => one.table === null).map(({ name }) => name)),
      h(
        "div",
        { class: "match-lengths", role: "group", "aria-label": gettext("Length") },
        all.map(lengthButton),
      ),
      fold(
        gettext("More choices"),
        finerChoices(plan, choose),
        settingControl(room, table, "break_seconds"),
      ),
      h(
        "div",
        { class: "sheet-foot" },
        h(
          "p",
          { class: "muted match-summary", role: "status" },
          !all.some(isChosen) &&
            `${lengthText(plan)} · ${durationText(plan, model.game, table.settings.break_seconds)}`,
        ),
        busy > 0 && h("p", { class: "muted" }, waitingText(busy)),
        h("p", { class: "error", role: "alert" }, problem),
        button(
          busy > 0 ? gettext("Start when they have finished") : gettext("Start the match"),
          () => start(command),
          "primary wide",
        ),
      ),
    ];
  }

  await loadStyles();
  const sheet = openRosterSheet(room, {
    title: gettext("Play a match"),
    className: "tall",
    applies: (view) => isHost(view) && !matchIsOn(view.table) && !matchWaits(view.table),
    render,
  });
}

/** @type {(count: number, tables: number) => string} */
const entrantsText = (count, tables) =>
  tables > 1
    ? format(gettext("%(count)s people play at %(tables)s tables."), { count, tables })
    : format(ngettext("%(count)s person plays.", "%(count)s people play.", count), { count });

/** @param {string[]} names */
const sittingOutNote = (names) =>
  names.length > 0 &&
  h(
    "p",
    { class: "muted" },
    format(gettext("Sitting out: %(names)s"), { names: listText(names, NAMES_SHOWN) }),
  );

/** @param {number} count */
const waitingText = (count) =>
  format(
    ngettext(
      "%(count)s table is in a round. The match begins when it ends.",
      "%(count)s tables are in a round. The match begins when they end.",
      count,
    ),
    { count },
  );

/** @type {(plan: Plan, choose: (changes: Partial<Plan>) => void) => (HTMLElement | false)[]} */
function finerChoices(plan, choose) {
  const { stages, deals } = plan;
  /** @type {{value: Plan["seating"], label: string, help: string}[]} */
  const seatings = [
    {
      value: "mixed",
      label: gettext("Meet everyone"),
      help: gettext("As few people as possible meet twice."),
    },
    {
      value: "ladder",
      label: gettext("Leaders together"),
      help: gettext("After the first stage, people sit by their standing."),
    },
  ];
  /** @type {{value: Plan["scoring"], label: string, help: string}[]} */
  const scorings = [
    {
      value: "points",
      label: gettext("By points"),
      help: gettext("The points of all deals add up."),
    },
    {
      value: "places",
      label: gettext("By places"),
      help: gettext("In each stage, 2 for each player you outscore and 1 for a tie."),
    },
  ];
  return [
    stepper(gettext("Stages"), stages, MOST.stages, (n) => choose({ stages: n, deals })),
    stepper(gettext("Deals in a stage"), deals, MOST.deals, (n) => choose({ stages, deals: n })),
    chooser(gettext("Scoring"), scorings, plan.scoring, (scoring) => choose({ scoring })),
    stages > 1 &&
      chooser(gettext("Seating"), seatings, plan.seating, (seating) => choose({ seating })),
    stages > 1 &&
      toggle(
        gettext("A final"),
        plan.final,
        (final) => choose({ final }),
        gettext("In the last stage the leaders play for the title at table 1."),
      ),
  ];
}

/**
 * Draws buttons that choose a number from 1 to `most`.
 * @type {(label: string, value: number, most: number, set: (value: number) => void) => HTMLElement}
 */
function stepper(label, value, most, set) {
  /** @type {(sign: string, name: string, next: number) => HTMLElement} */
  const step = (sign, name, next) =>
    h(
      "button",
      {
        type: "button",
        class: "button round",
        "aria-label": name,
        "aria-disabled": next < 1 || next > most,
        onclick: () => set(Math.max(1, Math.min(most, next))),
      },
      sign,
    );
  return h(
    "div",
    { class: "entry stepper", role: "group", "aria-label": label, "data-key": label },
    caption(label),
    step("−", gettext("Fewer"), value - 1),
    h("output", null, value),
    step("+", gettext("More"), value + 1),
  );
}
