/** Moving through the round: by a tap or a drag on the curve, by the buttons beside it, or by keys. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { keyedButton } from "../../shared/controls/button.js";
import { icon } from "../../shared/controls/icons.js";

/** A tap this near to a mark is meant for it, since a finger is wider than a move. */
const SNAP_PX = 12;

/**
 * @typedef {object} Steps
 * @property {number} at The frame that is on show.
 * @property {number} last
 * @property {number[]} marks
 * @property {(frame: number) => void} goTo It takes any number, and goes to the nearest frame.
 */

/** @type {(event: PointerEvent, steps: Steps) => number} */
function frameUnder(event, { last, marks }) {
  const plot = /** @type {Element} */ (event.currentTarget).querySelector(".curve-plot");
  const { left, width } = /** @type {Element} */ (plot).getBoundingClientRect();
  const exact = (last * (event.clientX - left)) / width;
  const [nearest] = [...marks].sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
  const snaps = event.type === "pointerdown" && Math.abs(nearest - exact) * width < SNAP_PX * last;
  return snaps ? nearest : Math.round(exact);
}

/** Where the finger came down, for as long as it has not moved far enough to be dragging. */
let tappedAt = Number.NaN;

/** @type {(curve: HTMLElement, steps: Steps) => HTMLElement} */
export function stepperElement(curve, steps) {
  const { at, last, goTo } = steps;
  /** @type {(name: "back" | "forward", label: string, to: number) => HTMLElement} */
  const stepButton = (name, label, to) =>
    keyedButton(name, icon(name), () => goTo(to), {
      class: "button round jade",
      "aria-label": label,
      "aria-disabled": to < 0 || to > last,
      title: label,
    });
  const slider = {
    class: "stepper-track",
    role: "slider",
    tabindex: 0,
    "aria-label": gettext("Place in the round"),
    "aria-valuemin": 0,
    "aria-valuemax": last,
    "aria-valuenow": at,
    "aria-valuetext": format(gettext("Move %(index)s of %(last)s"), { index: at, last }),
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      tappedAt = event.clientX;
      goTo(frameUnder(event, steps));
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      const isHeld = /** @type {Element} */ (event.currentTarget).hasPointerCapture(
        event.pointerId,
      );
      if (!isHeld || Math.abs(event.clientX - tappedAt) < SNAP_PX) return;
      tappedAt = Number.NaN;
      goTo(frameUnder(event, steps));
    },
  };
  return h(
    "div",
    { class: "stepper" },
    stepButton("back", gettext("One move back"), at - 1),
    h("div", slider, curve),
    stepButton("forward", gettext("One move on"), at + 1),
  );
}

/** Says whether it used the key. @type {(key: string, steps: Steps) => boolean} */
export function stepByKey(key, { at, last, goTo }) {
  const to = { Home: 0, ArrowLeft: at - 1, ArrowRight: at + 1, End: last }[key];
  if (to !== undefined) goTo(to);
  return to !== undefined;
}
