/** The hand of the player whom the viewer watches: laid out as theirs is, with nothing to pick. */

import { h } from "../../lib/dom.js";
import { part } from "../../lib/patch.js";
import { cardElement } from "../../shared/cards/card.js";
import { layOut } from "./layout.js";

/** @type {(cards: string[], wilds: string) => HTMLElement} */
export function watchedHand(cards, wilds) {
  const { width, pitch, places, height } = layOut(cards, part("hand").clientWidth);
  const style = { "--card-width": `${width}px`, "--pitch": `${pitch}px`, height: `${height}px` };
  const slots = places.map(({ x, y, strip }, place) =>
    h(
      "span",
      {
        class: "hand-card",
        "data-key": cards[place],
        style: { transform: `translate(${x}px, ${y}px)`, width: `${strip}px` },
      },
      cardElement(cards[place], { wild: wilds.includes(cards[place][0]), place }),
    ),
  );
  return h("div", { class: "ddz-hand", style }, slots);
}
