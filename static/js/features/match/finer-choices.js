/** What a match's set-up folds away under "More choices". */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { caption, chooser, toggle } from "../../shared/controls/controls.js";
import { nextTime } from "./lengths.js";

/**
 * @typedef {object} Length
 * @property {number} stages
 * @property {number | null} deals In each stage. Null in a timed match.
 * @property {number} minutes Of a timed match.
 * @property {number | null} until The time of day from which `minutes` follows, if one is chosen.
 *
 * @typedef {Length & Pick<import("../../lib/protocol.js").Match, "seating" | "scoring" | "final">} Plan
 * @typedef {(changes: Partial<Plan>) => void} Choose
 */

/** These two must match the server's limits in docs/protocol.md. */
export const MOST_STAGES = 20;
const MOST_DEALS = 50;
const USUAL_DEALS = 3;

/** @type {(plan: Plan, choose: Choose, now: number) => (HTMLElement | false)[]} */
export function finerChoices(plan, choose, now) {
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
  return [
    toggle(gettext("A set number of deals"), deals !== null, (on) =>
      choose({ deals: on ? USUAL_DEALS : null }),
    ),
    deals === null
      ? endField(plan, choose, now)
      : stepper(gettext("Deals in a stage"), deals, MOST_DEALS, (n) => choose({ deals: n })),
    stepper(gettext("Stages"), stages, MOST_STAGES, (n) => choose({ stages: n })),
    toggle(
      gettext("By places"),
      plan.scoring === "places",
      (on) => choose({ scoring: on ? "places" : "points" }),
      gettext("In each stage, 2 for each player you outscore and 1 for a tie."),
    ),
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

/** Draws a field for any time of day. @type {(plan: Plan, choose: Choose, now: number) => HTMLElement} */
function endField({ until }, choose, now) {
  /** @param {Event} event */
  function onchange(event) {
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    choose({ until: value ? nextTime(value, now) : null });
  }
  const value = until ? new Date(until).toTimeString().slice(0, 5) : "";
  return h(
    "label",
    { class: "entry match-end", "data-key": "end" },
    caption(gettext("End at")),
    h("input", { class: "input", type: "time", value, onchange }),
  );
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
