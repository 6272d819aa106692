/** A Niu round in a replay. */

import { gettext } from "../../lib/i18n.js";
import { hatOf, stakeTag } from "./marks.js";
import { betText, grabText, verdict } from "./words.js";
import { kindElement, splitElement } from "./worth.js";

/** @param {import("./types.js").Round} round */
const sceneOf = (round) => /** @type {import("./types.js").RoundScene} */ ({ round });

/** @type {import("./types.js").Narrator} */
export const narrator = {
  facts: () => null,

  seat(round, player) {
    const { seat, own } = player;
    return {
      hat: hatOf(sceneOf(round), player),
      marks: stakeTag(round, { seat, grab: own.grab, bet: own.bet }),
      laid: own.kind && kindElement(round, own),
      hand: splitElement(own.hand, own),
    };
  },

  tell({ type, choice }) {
    if (type === "grab") return { text: grabText(Number(choice)) };
    return { text: type === "bet" ? betText(Number(choice)) : gettext("Shows the hand") };
  },

  verdict: (ending) => verdict(sceneOf(ending)),
};
