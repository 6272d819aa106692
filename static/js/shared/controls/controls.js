/** The parts that panels are made of. A handler that sends a command returns its promise: see lib/act.js. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../../lib/dom.js").Child} Child */

/**
 * Draws a large button with a picture.
 * @type {(picture: import("./icons.js").IconName, label: string, onclick: () => unknown, enabled?: boolean) => HTMLElement}
 */
export const tile = (picture, label, onclick, enabled = true) =>
  h(
    "button",
    { type: "button", class: "tile", disabled: !enabled, ...acting(onclick) },
    icon(picture),
    h("span", null, label),
  );

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) =>
  h("div", { class: "section" }, h("h3", null, title), ...children);

/** A fold at the foot of a sheet would open out of sight. @param {Event} event */
function showOpened({ currentTarget }) {
  const opened = /** @type {HTMLDetailsElement} */ (currentTarget);
  if (opened.open) opened.scrollIntoView({ block: "nearest" });
}

/**
 * Draws a section that is closed until it is tapped.
 * @type {(title: string, ...children: Child[]) => HTMLElement}
 */
export const fold = (title, ...children) =>
  h(
    "details",
    { class: "fold folded-section", "data-key": title, ontoggle: showOpened },
    h("summary", null, title),
    ...children,
  );

/** @type {(label: Child, help?: Child) => HTMLElement} */
export const caption = (label, help) =>
  h("span", { class: "caption grow" }, h("span", null, label), help && h("small", null, help));

/**
 * Draws a full-width line that is a button or a link.
 * @param {string} label
 * @param {(() => unknown) | string} target
 * @param {{help?: Child, danger?: boolean, disabled?: boolean, key?: string}} [options]
 */
export function entry(label, target, { help, danger = false, disabled = false, key = label } = {}) {
  const looks = danger ? "entry leads error" : "entry leads";
  return typeof target === "string"
    ? h("a", { class: looks, "data-key": key, href: target }, caption(label, help))
    : h(
        "button",
        { type: "button", class: looks, "data-key": key, disabled, ...acting(target) },
        caption(label, help),
      );
}

/**
 * Draws a switch that shows `on` and keeps no state, so a refused change leaves it as it was.
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 * @param {string} [help]
 */
export const toggle = (label, on, onChange, help) =>
  h(
    "button",
    {
      type: "button",
      class: "entry",
      role: "switch",
      "aria-checked": on,
      "data-key": label,
      ...acting(() => onChange(!on)),
    },
    caption(label, help),
    h("span", { class: "switch" }),
  );

/**
 * Draws a choice of a few values, with a line about the chosen one.
 * @template Value
 * @param {string} label
 * @param {{value: Value, label: string, help?: string}[]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function chooser(label, choices, chosen, onChange) {
  const help = choices.find((choice) => choice.value === chosen)?.help;
  const chips = choices.map((choice) =>
    h(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-pressed": choice.value === chosen,
        ...acting(() => onChange(choice.value)),
      },
      choice.label,
    ),
  );
  return h(
    "fieldset",
    { class: "field", "data-key": label },
    h("legend", { class: "label" }, label),
    h("div", { class: "row" }, chips),
    help && h("p", { class: "muted help" }, help),
  );
}
