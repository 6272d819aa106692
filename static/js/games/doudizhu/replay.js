/** An ended round of Doudizhu, shown again. */

import { gettext, pgettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { cardRow } from "../../shared/cards/card.js";
import { board, drawTable } from "./board.js";
import { asHeld } from "./order.js";
import { bidText, doubleText, robText, sideName } from "./words.js";

/** @type {import("./types.js").Narrator} */
export const narrator = {
  board,
  drawTable,

  drawHand: ({ wilds }, { own }) => cardRow(asHeld(own.hand, wilds), { wild: wilds }),

  drawMove({ type, choice, cards, reading }, before) {
    if (cards) return cardRow(cards, { wild: before.wilds, faces: reading?.faces });
    if (type === "bid") return bidText(Number(choice));
    if (type === "rob") return robText(Boolean(choice), before.calling);
    if (type === "double") return doubleText(known(choice));
    if (type === "show") return gettext("Open hand");
    return type === "concede" ? gettext("Gives up") : pgettext("turn", "Pass");
  },

  sides: (round) => [sideName(round, "landlord"), sideName(round, "peasants")],
};
