/** The countdown of a turn, or of any other wait. It counts by the server's time, since a phone's own may be wrong. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

export const URGENT_SECONDS = 5;
const WAIT_SECONDS = 60;

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene @param {number} now */
export function secondsLeft({ table, round }, now) {
  const until = table.wait ? table.wait.until : round?.deadline;
  return until ? Math.max(0, Math.ceil((until - now) / 1000)) : null;
}

/** @param {Scene["table"]} table */
function wholeSeconds({ wait, settings }) {
  if (!wait) return settings.turn_seconds || 1;
  return ["break", "stage"].includes(wait.awaited) ? settings.break_seconds || 1 : WAIT_SECONDS;
}

/** @param {HTMLElement} clock @param {Scene} scene @param {number} seconds */
function setClock(clock, scene, seconds) {
  clock.textContent = String(seconds);
  clock.classList.toggle("long", seconds > 99);
  clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  clock.style.setProperty("--share", String(Math.min(1, seconds / wholeSeconds(scene.table))));
}

/** Draws the countdown. Returns null where no clock runs. @param {Scene} scene */
export function clockElement(scene) {
  const seconds = secondsLeft(scene, scene.now);
  if (seconds === null) return null;
  const clock = h("span", { class: "clock", role: "timer", "aria-label": gettext("Seconds left") });
  setClock(clock, scene, seconds);
  return clock;
}

/** @param {Scene} scene @param {number} seconds */
export function setClocks(scene, seconds) {
  for (const clock of document.querySelectorAll(".clock")) {
    setClock(/** @type {HTMLElement} */ (clock), scene, seconds);
  }
}
