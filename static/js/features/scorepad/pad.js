/** Scores a round that was played with real cards. The server's game asks, and works out the points. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { signed } from "../../lib/points.js";
import { openSheet } from "../../lib/sheet.js";
import { askServer, rulesQuery } from "../../net/ask-server.js";
import { seatedMembers } from "../../shared/board/seats.js";
import { button } from "../../shared/controls/button.js";
import { fold } from "../../shared/controls/controls.js";

/**
 * @typedef {import("../../lib/protocol.js").RuleValue} Value
 * @typedef {{key: string, label: string, choices: {value: Value, label: string}[],
 *   default: Value | null, of_players: boolean, about: number | null, rare: boolean,
 *   is_last: boolean}} Question
 * @typedef {{questions: Question[], points: number[] | null, lead: number | null}} Pad
 */

const MOST_CHIPS = 8;

/** @param {import("../../net/room.js").Room} room */
export function openScorepad(room) {
  const { table } = /** @type {import("../../lib/protocol.js").View} */ (room.view);
  const players = seatedMembers({ table });
  /** @type {Record<string, Value>} */
  const answers = {};
  /** @type {Pad} */
  let pad = { questions: [], points: null, lead: null };
  let problem = "";
  let asked = 0;

  /** @param {Record<string, Value>} [last] @returns {Promise<boolean>} Whether `pad` is now up to date. */
  async function ask(last) {
    const question = ++asked;
    const more = {
      players: String(players.length),
      answers: JSON.stringify({ ...answers, ...last }),
    };
    const answer = await askServer(`/judge/scorepad.json?${rulesQuery(table, more)}`).catch(
      (error) => error,
    );
    if (question !== asked) return false;
    if (answer instanceof Error) problem = answer.message;
    else [pad, problem] = [answer, ""];
    draw();
    return !problem;
  }

  /** @param {Record<string, Value>} [last] */
  async function save(last) {
    if (!(await ask(last))) return;
    const { points, lead, questions } = pad;
    if (!points) {
      const open = questions.find((question) => chosen(question) === null);
      problem = `${gettext("Still to say:")} ${open && title(open)}`;
      return draw();
    }
    const answer = await room.send(
      {
        type: "score_round",
        table: table.number,
        // With the step at which the sheet was opened, two people cannot score one round twice.
        step: table.step,
        points: Object.fromEntries(players.map(({ id }, place) => [id, points[place]])),
        lead: lead === null ? null : players[lead].id,
      },
      { quiet: true },
    );
    if (answer.type !== "error") return sheet.close();
    problem =
      answer.code === "stale"
        ? gettext("Someone has scored or undone a round meanwhile. Close this and look.")
        : answer.message;
    draw();
  }

  /** @param {Question} question */
  const chosen = (question) => answers[question.key] ?? question.default;

  /** @param {Question} question */
  const title = ({ label, about }) =>
    about === null ? label : `${players[about].name} · ${label}`;

  /** @type {(question: Question, choice: Question["choices"][0]) => string} */
  const nameOf = (question, { value, label }) =>
    question.of_players ? players[Number(value)].name : label;

  /** @type {(question: Question, value: Value) => void} */
  function choose({ key }, value) {
    answers[key] = value;
    pad.points = null;
    draw();
    ask();
  }

  /** @param {Question} question */
  function listElement(question) {
    const options = question.choices.map((choice, place) =>
      h(
        "option",
        { value: place, selected: choice.value === chosen(question) },
        nameOf(question, choice),
      ),
    );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => choose(question, question.choices[Number(target.value)].value);
    const nothing = h("option", { selected: chosen(question) === null, disabled: true }, "—");
    return h(
      "label",
      { class: "field", "data-key": question.key },
      h("span", { class: "label" }, title(question)),
      h("select", { class: "input", onchange }, nothing, options),
    );
  }

  /** @param {Question} question */
  function questionElement(question) {
    if (question.choices.length > MOST_CHIPS) return listElement(question);
    const chips = question.choices.map((choice) => {
      const name = h("bdi", { class: "name" }, nameOf(question, choice));
      if (question.is_last)
        return button(name, () => save({ [question.key]: choice.value }), "primary");
      const look = {
        type: "button",
        class: "chip",
        "aria-pressed": choice.value === chosen(question),
      };
      return h("button", { ...look, ...acting(() => choose(question, choice.value)) }, name);
    });
    return h(
      "fieldset",
      { class: "field", "data-key": question.key },
      h("legend", { class: "label" }, title(question)),
      h("div", { class: question.is_last ? "row answers" : "row" }, chips),
    );
  }

  function draw() {
    const { questions, points } = pad;
    const rare = questions.filter((question) => question.rare);
    const last = questions.find((question) => question.is_last);
    const sum = points?.map((each, place) => `${players[place].name} ${signed(each)}`).join(" · ");
    patch(
      sheet.body,
      questions.filter((question) => !question.rare && !question.is_last).map(questionElement),
      rare.length > 0 &&
        fold([...new Set(rare.map(({ label }) => label))].join(" · "), rare.map(questionElement)),
      h(
        "div",
        { class: "sheet-foot" },
        h("p", { class: "error", role: "alert" }, problem),
        last
          ? questionElement(last)
          : questions.length > 0 && [
              sum && h("p", { class: "muted" }, sum),
              button(gettext("Save"), () => save(), "primary wide"),
            ],
      ),
    );
  }

  const sheet = openSheet({
    title: gettext("Score a round"),
    className: "scorepad",
    besideTitle: h(
      "a",
      { class: "button small language", href: `/judge/?${rulesQuery(table)}`, target: "_blank" },
      gettext("Referee"),
    ),
    content: h("p", { class: "muted" }, gettext("Loading…")),
  });
  ask();
}
