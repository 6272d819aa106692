/** A modal sheet that rises from the bottom of the screen. Sheets stack. */

import { keepEntriesFor, onBack } from "./back-button.js";
import { h, svg } from "./dom.js";
import { holdsTaps, holdTaps, wasTappedLast } from "./double-tap.js";
import { gettext } from "./i18n.js";

/** @typedef {{element: HTMLElement, body: HTMLElement, close: () => void}} Sheet */

const FOCUSABLE = "a[href], button, input, select, summary, [tabindex='0']";

/** Newer browsers give the content of a closed fold a box, though it takes no focus. */
const OUT_OF_REACH =
  ":disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";

/** @type {Sheet[]} */
const stack = [];

/** @param {Sheet} sheet */
const isAlert = (sheet) => sheet.element.getAttribute("role") === "alertdialog";

onBack(() => {
  const top = stack[stack.length - 1];
  if (!top || isAlert(top)) return false;
  top.close();
  return true;
});

/**
 * @param {object} options
 * @param {string} options.title
 * @param {import("./dom.js").Child} [options.content]
 * @param {import("./dom.js").Child} [options.besideTitle]
 * @param {string} [options.className]
 * @param {() => void} [options.onClose]
 * @param {boolean} [options.alert] Only its own buttons close it.
 * @returns {Sheet}
 */
export function openSheet({ title, content, besideTitle, className = "", onClose, alert = false }) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const body = h("div", { class: "sheet-body", tabindex: 0 }, content);
  const element = h(
    "div",
    {
      class: `sheet ${className}`,
      role: alert ? "alertdialog" : "dialog",
      "aria-modal": true,
      "aria-label": title,
      tabindex: -1,
    },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { class: "sheet-title" }, title),
      besideTitle,
      !alert && closeButton(close),
    ),
    body,
  );
  const backdrop = h("div", { class: "sheet-backdrop" }, element);
  const sheet = { element, body, close };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (stack[stack.length - 1] !== sheet) return;
    // Leave the key to an input method. Safari shows that one is active only by key code 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Tab") keepFocusIn(element, event);
    if (event.key === "Escape" && !alert) {
      event.stopImmediatePropagation();
      close();
    }
  }

  function close() {
    if (!stack.includes(sheet)) return;
    const wasOnTop = stack[stack.length - 1] === sheet;
    stack.splice(stack.indexOf(sheet), 1);
    document.removeEventListener("keydown", onKey, true);
    if (wasTappedLast(backdrop)) holdTaps(document.body);
    backdrop.remove();
    hideAllButTop();
    if (wasOnTop) (opener?.isConnected ? opener : stack[stack.length - 1]?.element)?.focus();
    onClose?.();
  }

  backdrop.addEventListener("click", (event) => {
    if (event.target === backdrop && !alert && !holdsTaps(backdrop)) close();
  });
  document.addEventListener("keydown", onKey, true);
  holdTaps(backdrop);
  document.body.append(backdrop);
  stack.push(sheet);
  if (!alert) keepEntriesFor(stack.length);
  element.focus();
  hideAllButTop();
  return sheet;
}

/** Close the ordinary sheets; an alert stays until it is answered. */
export function closeSheets() {
  for (const sheet of [...stack].reverse()) {
    if (!isAlert(sheet)) sheet.close();
  }
}

/** @param {() => void} onclick */
function closeButton(onclick) {
  const cross = svg("path", { d: "M6 6l12 12M18 6L6 18", stroke: "currentColor" });
  return h(
    "button",
    { type: "button", class: "sheet-close", "aria-label": gettext("Close"), onclick },
    svg("svg", { viewBox: "0 0 24 24", "stroke-width": 2, "aria-hidden": true }, cross),
  );
}

function hideAllButTop() {
  const top = stack[stack.length - 1]?.element.parentElement;
  document.documentElement.classList.toggle("has-sheet", Boolean(top));
  for (const child of document.body.children) {
    if (child.matches("script, [role=status], [role=alert]")) continue;
    const behind = Boolean(top) && child !== top;
    if (behind) child.setAttribute("aria-hidden", "true");
    else if (child.hasAttribute("inert")) child.removeAttribute("aria-hidden");
    child.toggleAttribute("inert", behind);
  }
}

/**
 * Older browsers ignore `inert`.
 * @param {HTMLElement} element
 * @param {KeyboardEvent} event
 */
function keepFocusIn(element, event) {
  const stops = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(FOCUSABLE)]).filter(
    (stop) => stop.getClientRects().length > 0 && !stop.matches(OUT_OF_REACH),
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const active = document.activeElement;
  const atEdge = event.shiftKey ? active === first || active === element : active === last;
  if (atEdge || !element.contains(active)) {
    event.preventDefault();
    (event.shiftKey ? last : first).focus();
  }
}
