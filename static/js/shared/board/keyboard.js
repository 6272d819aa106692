/** Playing without a pointer. */

import { part } from "../../lib/patch.js";

/** When the focused button goes, the first of these takes the focus. None of them makes a move. */
const FALLBACKS = ["#hand .peel", "#hand [tabindex='0']", "#buttons"];

/** @param {() => void} draw */
export function keepingFocus(draw) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const ours = part("table").contains(focused);
  draw();
  if (!ours || document.activeElement === focused) return;
  const fallback = FALLBACKS.map((selector) => document.querySelector(selector)).find(Boolean);
  const target = focused?.isConnected ? focused : /** @type {HTMLElement} */ (fallback);
  target.focus({ preventScroll: true });
}

/** @param {(key: string) => boolean} onKey Says whether it used the key. */
export function listenForKeys(onKey) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.documentElement.classList.contains("has-sheet")) return;
    const target = /** @type {Element} */ (event.target);
    const pressesButton =
      event.key === "Enter" && target.matches("a, button") && !target.closest("#hand");
    if (!pressesButton && onKey(event.key)) event.preventDefault();
  });
}
