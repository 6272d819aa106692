/** Buttons. A table's have keys, since they come and go with each view. A sheet's need none. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { icon } from "./icons.js";

/**
 * A button that `patch` can keep from one view to the next.
 * @param {string | null} key Names it among its siblings.
 * @param {import("../../lib/dom.js").Child} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function keyedButton(key, label, onclick, attributes) {
  return h(
    "button",
    { type: "button", class: "button", "data-key": key, onclick, ...attributes },
    label,
  );
}

/**
 * A button that sends a command, or stands among those that do. See lib/act.js.
 * @param {string | null} key
 * @param {import("../../lib/dom.js").Child} label
 * @param {(event: MouseEvent) => unknown} work Returns the promise of the answer.
 * @param {Record<string, unknown>} [attributes]
 */
export const actionButton = (key, label, work, attributes) =>
  keyedButton(key, label, work, { ...attributes, ...acting(work) });

/**
 * An `actionButton` with no key, whose `looks` are further classes such as "jade small".
 * @type {(label: import("../../lib/dom.js").Child, work: (event: MouseEvent) => unknown, looks?: string) => HTMLButtonElement}
 */
export const button = (label, work, looks = "") =>
  actionButton(null, label, work, { class: `button ${looks}` });

/** @param {import("./icons.js").IconName} name @param {string} label @param {() => void} onclick @param {string} [key] */
export const iconButton = (name, label, onclick, key = name) =>
  keyedButton(key, icon(name), onclick, {
    class: "button quiet round",
    "aria-label": label,
    title: label,
  });

export const PRIMARY = { class: "button primary" };
export const SECONDARY = { class: "button jade" };
export const SMALL = { class: "button small" };
