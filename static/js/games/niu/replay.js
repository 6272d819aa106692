/** A Niu round in a replay. */

import { gettext } from "../../lib/i18n.js";
import { hatOf, stakeTag } from "./marks.js";
import { betText, grabText, verdict } from "./words.js";
import { kindElement, splitElement } from "./worth.js";

/** @param {import("../../shared/board/scene.js").Round} round */
const sceneOf = (round) =>
  /** @type {import("../../shared/board/scene.js").RoundScene} */ ({ round });

/** @type {import("../narrator.js").Narrator} */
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
    if (type === "grab") return { text: grabText(choice) };
    return { text: type === "bet" ? betText(choice) : gettext("Shows the hand") };
  },

  verdict: (ending) => verdict(sceneOf(ending)),
};
