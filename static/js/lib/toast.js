/** Short messages that come and go, and that screen readers say. One is in view at a time. */

import { h } from "./dom.js";

const MOST_WAITING = 3;
const SHORTEST_MS = 3000;
/** A toast stays for at least this long while others are waiting. */
const SHORTEST_HURRIED_MS = 1000;
const MS_PER_CHARACTER = 40;
const LONG_CHARACTERS = 40;

// Its first child is the one in view.
const queue = h("div");
// It is in the page from the start, since screen readers ignore a live region that comes with its text.
export const notices = h("div", { class: "notices", role: "status" }, queue);
const bar = document.querySelector("body > header");
if (bar) bar.after(notices);
else document.body.append(notices);
let shownAt = 0;
let timer = 0;

/** @param {Element | null} before The one that was in view before the queue changed. */
function setTimer(before) {
  clearTimeout(timer);
  const shown = queue.firstElementChild;
  if (!shown) return;
  if (shown !== before) shownAt = performance.now();
  const shortest = shown.nextElementSibling ? SHORTEST_HURRIED_MS : SHORTEST_MS;
  const leavesAt = shownAt + shortest + MS_PER_CHARACTER * (shown.textContent ?? "").length;
  timer = setTimeout(() => {
    shown.remove();
    setTimer(shown);
  }, leavesAt - performance.now());
}

/**
 * @param {string} text
 * @param {{kind?: "info" | "error"}} [options] An error answers a tap, so it does not wait.
 */
export function toast(text, { kind = "info" } = {}) {
  const before = queue.firstElementChild;
  for (const other of [...queue.children]) {
    const outdated = kind === "error" && other.classList.contains("toast-error");
    if (outdated || other.textContent === text) other.remove();
  }
  if (queue.children.length > MOST_WAITING) queue.children[0].remove();
  const element = h("div", { class: `toast toast-${kind}` }, h("span", null, text));
  element.classList.toggle("long", text.length > LONG_CHARACTERS);
  if (kind === "error") queue.prepend(element);
  else queue.append(element);
  setTimer(before);
}
