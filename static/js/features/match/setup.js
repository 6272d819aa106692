/** The host sets a match up in three taps: how long, skill or points, and start. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isHost } from "../../lib/members.js";
import { gameTitle } from "../../lib/rules-text.js";
import { closeSheets } from "../../lib/sheet.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { button } from "../../shared/controls/button.js";
import { chooser, fold } from "../../shared/controls/controls.js";
import { matchIsOn, matchWaits } from "../../shared/room/match-state.js";
import { isInRound, openRosterSheet } from "../../shared/room/roster.js";
import { listText } from "../../shared/room/words.js";
import { settingControl } from "../host/host-settings.js";
import { finerChoices, MOST_STAGES } from "./finer-choices.js";
import {
  durationText,
  lengthText,
  minutesText,
  minutesUntil,
  OFFERED_MINUTES,
  offeredEnds,
  untilText,
} from "./lengths.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 * @typedef {import("./finer-choices.js").Plan} Plan
 * @typedef {import("./finer-choices.js").Choose} Choose
 */

const NAMES_SHOWN = 4;
const MINUTES_A_STAGE = 20;

/**
 * Fills in what the host has not chosen, to suit the party.
 * @param {Partial<Plan>} chosen
 * @param {{oneTable: boolean, measuresSkill: boolean, now: number}} party
 * @returns {Plan}
 */
function planFrom(chosen, { oneTable, measuresSkill, now }) {
  const { until = null, deals = null, seating = "mixed", scoring = "points" } = chosen;
  const minutes = until ? minutesUntil(until, now) : (chosen.minutes ?? (oneTable ? 30 : 60));
  const usualStages = Math.max(1, Math.min(MOST_STAGES, Math.round(minutes / MINUTES_A_STAGE)));
  const stages = chosen.stages ?? (oneTable ? 1 : usualStages);
  return {
    minutes,
    until,
    deals,
    stages,
    seating,
    scoring: scoring === "skill" && !measuresSkill ? "points" : scoring,
    final: Boolean(chosen.final) && stages > 1,
  };
}

/** @param {Room} room */
export async function openMatchSetup(room) {
  /** @type {Partial<Plan>} */
  let chosen = {};
  let problem = "";

  /** @type {Choose} */
  function choose(changes) {
    chosen = { ...chosen, ...changes };
    problem = "";
    sheet.refresh();
  }

  /** A time of day becomes minutes only now, since the sheet may have been open a while. @param {Plan} plan */
  async function start({ until, minutes, ...plan }) {
    const left = until ? minutesUntil(until, room.serverNow()) : minutes;
    const answer = await room.send(
      { type: "start_match", ...plan, minutes: plan.deals === null ? left : null },
      { quiet: true },
    );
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
    const [now, measuresSkill] = [room.serverNow(), Boolean(model.measures_skill)];
    const plan = planFrom(chosen, { oneTable: tables === 1, measuresSkill, now });
    const busy = roster.tables.filter(isInRound).length;

    return [
      h("p", null, h("b", null, gameTitle(model)), h("br"), entrantsText(count, tables)),
      sittingOutNote(people.filter((one) => one.table === null).map(({ name }) => name)),
      lengthChooser(plan, choose, now),
      scoringChooser(plan, choose, measuresSkill),
      fold(
        gettext("More choices"),
        finerChoices(plan, choose, now),
        settingControl(room, table, "break_seconds"),
      ),
      h(
        "div",
        { class: "sheet-foot" },
        h(
          "p",
          { class: "muted match-summary", role: "status" },
          summaryText(plan, model.game, table.settings.break_seconds, now),
        ),
        busy > 0 && h("p", { class: "muted" }, waitingText(busy)),
        h("p", { class: "error", role: "alert" }, problem),
        button(
          busy > 0 ? gettext("Start when they have finished") : gettext("Start the match"),
          () => start(plan),
          "primary wide",
        ),
      ),
    ];
  }

  await addStylesheet("match-setup").catch(() => null);
  const sheet = openRosterSheet(room, {
    title: gettext("Play a match"),
    className: "tall",
    applies: (view) => isHost(view) && !matchIsOn(view.table) && !matchWaits(view.table),
    render,
  });
}

/** @type {(plan: Plan, choose: Choose, now: number) => HTMLElement} */
function lengthChooser(plan, choose, now) {
  /** @type {(label: string, isChosen: boolean, length: Partial<Plan>) => HTMLElement} */
  const chip = (label, isChosen, length) =>
    h(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-pressed": isChosen && plan.deals === null,
        onclick: () => choose({ deals: null, until: null, ...length }),
      },
      label,
    );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "label" }, gettext("How long?")),
    h(
      "div",
      { class: "match-lengths" },
      OFFERED_MINUTES.map((minutes) =>
        chip(minutesText(minutes), !plan.until && plan.minutes === minutes, { minutes }),
      ),
      offeredEnds(now).map((until) => chip(untilText(until), plan.until === until, { until })),
    ),
  );
}

/** @type {(plan: Plan, choose: Choose, measuresSkill: boolean) => HTMLElement} */
function scoringChooser(plan, choose, measuresSkill) {
  if (!measuresSkill) {
    const why = gettext("With this game and these rules, a match cannot be ranked by skill.");
    return h("p", { class: "muted" }, why);
  }
  /** @type {{value: Plan["scoring"], label: string, help: string}[]} */
  const scorings = [
    {
      value: "skill",
      label: gettext("By skill"),
      help: gettext("Only your own play counts, not the luck of the cards. There are no hints."),
    },
    {
      value: "points",
      label: gettext("By points"),
      help: gettext("The points that you win count, lucky or not."),
    },
  ];
  return chooser(gettext("Who wins?"), scorings, plan.scoring, (scoring) => choose({ scoring }));
}

/** @type {(plan: Plan, game: string, breakSeconds: number, now: number) => string} */
function summaryText({ stages, deals, minutes, until }, game, breakSeconds, now) {
  const parts =
    deals === null
      ? [
          minutesText(minutes),
          untilText(until ?? now + minutes * 60_000),
          stages > 1 && format(gettext("%(stages)s stages"), { stages }),
        ]
      : [lengthText({ stages, deals }), durationText({ stages, deals }, game, breakSeconds)];
  return parts.filter(Boolean).join(" · ");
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
