/** 搓牌: a card lies under its own back, which a finger slides away to show the corner first. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { cardElement } from "../../shared/cards/card.js";
import { keyedButton } from "../../shared/controls/button.js";

const TAP_PX = 6;
/** The share of the card's width that the back must slide for the card to turn. */
const TURNING_POINT = 0.7;

/** @param {PointerEvent} press @param {() => void} turn */
function follow(press, turn) {
  const slot = /** @type {HTMLElement} */ (press.currentTarget);
  const back = /** @type {HTMLElement} */ (slot.querySelector(".back"));
  let farthest = 0;
  let slid = 0;
  slot.setPointerCapture(press.pointerId);
  slot.onpointermove = ({ clientX, clientY }) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    slid = Math.hypot(x, y);
    farthest = Math.max(farthest, slid);
    back.style.transform = `translate(${x}px, ${y}px) rotate(${x / 8}deg)`;
  };
  slot.onlostpointercapture = () => {
    slot.onpointermove = null;
    if (farthest < TAP_PX || slid > slot.offsetWidth * TURNING_POINT) turn();
    else back.style.transform = "";
  };
}

/**
 * @param {string} card
 * @param {number} place
 * @param {() => void} turn
 */
export function coveredCard(card, place, turn) {
  return keyedButton(
    `covered-${place}`,
    [
      h("span", { class: "covered", "aria-hidden": true }, cardElement(card)),
      h("span", { class: "cover", "aria-hidden": true }, cardElement(null)),
    ],
    // Pointers are handled above. A click from a key or a screen reader has a `detail` of 0.
    (event) => event.detail === 0 && turn(),
    {
      class: "peel",
      "aria-label": format(gettext("Turn over card %(number)s"), { number: place + 1 }),
      style: { "--index": place },
      onpointerdown: (/** @type {PointerEvent} */ event) => follow(event, turn),
    },
  );
}
