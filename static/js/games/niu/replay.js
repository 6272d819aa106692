/** An ended round of Niu, shown again. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { cardRow } from "../../shared/cards/card.js";
import { board, seatsElement } from "./board.js";
import { betText, grabText } from "./words.js";
import { kindElement, splitElement } from "./worth.js";

/** @type {import("./types.js").Narrator} */
export const narrator = {
  board,
  drawTable: (scene) => (scene.round.void ? seatsElement(scene) : board.drawRound(scene)),

  drawHand(round, { own, dealt }, whole) {
    if (own.kind) return [splitElement(own.hand, own), kindElement(round, own)];
    const unseen = dealt.slice(own.hand.length).map((card) => (whole ? card : null));
    return h(
      "span",
      { class: "split" },
      own.hand.length > 0 && cardRow(own.hand),
      unseen.length > 0 && h("span", { class: whole ? "unseen" : null }, cardRow(unseen)),
    );
  },

  drawMove({ type, choice }) {
    if (type === "grab") return grabText(Number(choice));
    return type === "bet" ? betText(Number(choice)) : gettext("Shows the hand");
  },
};
