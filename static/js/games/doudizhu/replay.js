/** A Doudizhu round in a replay. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { tag } from "../../shared/board/people.js";
import { playerAt } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { hatOf } from "./hats.js";
import * as words from "./words.js";

/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("./types.js").RoundScene} RoundScene */

/** @param {Round} round */
const sceneOf = (round) => /** @type {RoundScene} */ ({ round });

/** @type {(round: Round, play: import("./words.js").Play) => HTMLElement} */
const playRow = ({ wilds: wild }, { cards, faces }) => cardRow(cards, { wild, faces });

/** @type {(round: Round, player: import("./types.js").Player) => import("../../lib/dom.js").Child} */
function latestTurn(round, player) {
  if (round.landlord === null) return words.callText(player);
  if (!player.last || round.waiting_for.includes(player.seat)) return null;
  return player.last.kind === null ? pgettext("turn", "Pass") : playRow(round, player.last);
}

/** @type {import("./types.js").Narrator} */
export const narrator = {
  facts(round, ending) {
    const { wilds: wild, handicap, stake, multiplier } = round;
    return [
      ending.bottom &&
        h("span", null, gettext("Bottom cards"), " ", cardRow(ending.bottom, { wild })),
      wild && tag(words.wildText(wild)),
      handicap > 0 && tag(words.handicapText(round)),
      words.factors(round).map(([name, factor]) => tag(`${name} ×${factor}`)),
      stake !== null && h("b", null, `${gettext("Stake")} ${stake} ×${multiplier}`),
    ];
  },

  seat: (round, player) => ({
    hat: hatOf(sceneOf(round), player),
    marks: [
      player.seat === round.landlord && h("span", { class: "badge" }, gettext("Landlord")),
      player.own.double && tag(words.doubledText(player.own.double)),
      tag(words.cardsLeftText(player.count)),
    ],
    laid: latestTurn(round, player),
    hand: cardRow(words.highFirst(player.own.hand), { wild: round.wilds }),
  }),

  tell({ seat, type, choice }, before, after) {
    if (type === "bid") return { text: words.bidText(Number(choice)) };
    if (type === "rob") return { text: words.robText(Boolean(choice), before.calling) };
    if (type === "show") return { text: gettext("Open hand") };
    if (type === "pass") return { text: pgettext("turn", "Pass") };
    if (type === "double") return { text: words.doubleText(known(choice)) };
    if (type === "concede") return { text: gettext("Gives up") };
    const play = known(playerAt(after, seat).last);
    return { text: words.playText(after, play), cards: playRow(after, play) };
  },

  verdict: (ending) => words.verdict(sceneOf(ending)),
};
