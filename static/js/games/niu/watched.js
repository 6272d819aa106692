/** The hand of the player whom the viewer watches. Its kind is told once the player has shown it. */

import { h } from "../../lib/dom.js";
import { cardElement } from "../../shared/cards/card.js";
import { kindElement, splitElement } from "./worth.js";

/** @param {import("./types.js").RoundScene} scene */
export function watchedHand({ you, round, me }) {
  const slots = Array.from({ length: me?.count ?? 0 }, (_, place) =>
    h("span", { class: "slot", style: { "--index": place } }, cardElement(you.hand[place] ?? null)),
  );
  const shown = me?.cards && [splitElement(me.cards, me), kindElement(round, me)];
  return h("div", { class: "niu-hand" }, shown ?? slots);
}
