/** Short messages that come and go, and that screen readers say. */

import { h } from "./dom.js";

const MOST_AT_ONCE = 3;
const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 40;

// In the page from the start: screen readers ignore a live region that arrives with its text.
const stack = document.body.appendChild(h("div", { class: "toasts", role: "status" }));
let lastLeavesAt = 0;

/**
 * @param {string} text
 * @param {{kind?: "info" | "error"}} [options]
 */
export function toast(text, { kind = "info" } = {}) {
  for (const other of [...stack.children]) {
    if (other.textContent === text) other.remove();
  }
  if (stack.children.length >= MOST_AT_ONCE) stack.children[0].remove();
  const now = performance.now();
  const element = stack.appendChild(h("div", { class: `toast toast-${kind}` }, text));
  // They leave in the order they came.
  lastLeavesAt = Math.max(lastLeavesAt, now + SHORTEST_MS + MS_PER_CHARACTER * text.length);
  setTimeout(() => element.remove(), lastLeavesAt - now);
}
