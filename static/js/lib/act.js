/**
 * How a control acts. Every control that sends a command gets its handler from here, so that it
 * - shows that it is pending until the promise that its work returns has settled;
 * - holds further taps meanwhile, on itself and on the controls beside it;
 * - ignores a finger for a moment after it has appeared, moved along its row or changed meaning.
 *
 * The states are attributes, which controls.css draws and `patch` leaves alone: `aria-busy` on the
 * pending control, `data-waiting` on its parent, and `data-new` on a control that ignores a finger.
 */

import { DOUBLE_TAP_MS } from "./double-tap.js";

/** @type {WeakMap<Element, {meaning: string, timer: number}>} */
const known = new WeakMap();
/** @type {Set<Element> | null} The controls that have changed since the finger came down. */
let changedDuringPress = null;

/**
 * Returns the attributes that make a button run `work` in the way described above.
 * @param {(event: MouseEvent) => unknown} work
 * @param {{holdsOthers?: boolean}} [options] False lets the controls beside it act meanwhile.
 */
export const acting = (work, { holdsOthers = true } = {}) => ({
  "data-acts": true,
  onclick(/** @type {MouseEvent} */ event) {
    const control = /** @type {Element} */ (event.currentTarget);
    // A click that comes from a key has a `detail` of 0.
    if (event.detail > 0 && changedDuringPress?.has(control)) return;
    act(control, () => work(event), holdsOthers);
  },
});

/**
 * Returns a form's `onsubmit` handler, which shows the submit button as pending.
 * @param {(form: HTMLFormElement) => unknown} work
 */
export const submitting = (work) => (/** @type {Event} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const control = /** @type {Element} */ (form.querySelector("button:not([type=button])"));
  act(control, () => work(form), true);
};

/** A request may be lost, so a control that leaves the page cannot stay held for good. */
const LEAVING_MS = 8000;

/** Return this from a control's work to keep it pending until the next page has loaded. */
export const leavingPage = () =>
  new Promise((resolve) => {
    window.addEventListener("pagehide", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });

/** Whether a control in `row` is pending and holds the others. @param {Element} row */
export const isWaiting = (row) => row.hasAttribute("data-waiting");

/** @type {(control: Element, work: () => unknown, holdsOthers: boolean) => Promise<void>} */
async function act(control, work, holdsOthers) {
  const row = /** @type {Element} */ (control.parentElement);
  if (control.hasAttribute("aria-busy") || isWaiting(row)) return;
  const result = work();
  if (!(result instanceof Promise)) return;
  control.setAttribute("aria-busy", "true");
  if (holdsOthers) row.setAttribute("data-waiting", "");
  try {
    await result;
  } finally {
    control.removeAttribute("aria-busy");
    if (holdsOthers) row.removeAttribute("data-waiting");
  }
}

/**
 * All that a person goes by in aiming at a control. The same buttons may stand for a new question,
 * which their row says by a new `data-question`. One whose words change though it does the same
 * has a `data-meaning`.
 * @param {Element} control
 */
function meaningOf(control) {
  const row = /** @type {HTMLElement} */ (control.parentElement);
  const controls = [...row.children].filter((child) => child.hasAttribute("data-acts"));
  return [
    control.getAttribute("data-meaning") ?? control.textContent,
    control.getAttribute("aria-checked"),
    controls.indexOf(control),
    controls.length,
    row.dataset.question,
  ].join("|");
}

function markNewControls() {
  for (const control of document.querySelectorAll("[data-acts]")) {
    const meaning = meaningOf(control);
    if (known.get(control)?.meaning === meaning) continue;
    clearTimeout(known.get(control)?.timer);
    control.setAttribute("data-new", "");
    changedDuringPress?.add(control);
    const timer = setTimeout(() => control.removeAttribute("data-new"), DOUBLE_TAP_MS);
    known.set(control, { meaning, timer });
  }
}

// It runs after a drawing and before the browser paints it or delivers another tap.
new MutationObserver(markNewControls).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["aria-checked", "data-question"],
});
document.addEventListener("pointerdown", () => {
  changedDuringPress = new Set();
});
document.addEventListener("click", () => {
  changedDuringPress = null;
});
