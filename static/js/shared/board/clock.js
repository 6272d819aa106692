/** The turn's countdown. It counts by the server's time, since a phone's own may be wrong. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

export const URGENT_SECONDS = 5;

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene @param {number} now */
export function secondsLeft({ round }, now) {
  return round?.deadline ? Math.max(0, Math.ceil((round.deadline - now) / 1000)) : null;
}

/** @param {HTMLElement} clock @param {Scene} scene @param {number} seconds */
function setClock(clock, scene, seconds) {
  clock.textContent = String(seconds);
  clock.classList.toggle("long", seconds > 99);
  clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  clock.style.setProperty("--share", String(seconds / (scene.table.settings.turn_seconds || 1)));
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
