/** Niu as everyone sees it. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { playerLabel, tag } from "../../shared/board/people.js";
import { isAwaited } from "../../shared/board/scene.js";
import { faceDownRow } from "../../shared/cards/card.js";
import { cues } from "./cues.js";
import { crowdClass, hatOf, stakeTag } from "./marks.js";
import { rankingElement } from "./ranking.js";
import { verdict } from "./words.js";
import { kindElement, splitElement } from "./worth.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

const REVEAL_MS = { first: 500, step: 800, all: 6000, best: 1200 };

/** @param {RoundScene} scene @param {import("./types.js").Player} player */
function seatElement(scene, player) {
  const { round } = scene;
  const awaited = isAwaited(scene, player);
  const decided =
    !awaited && !player.shown && player.seat !== round.banker && scene.table.phase !== "showing";
  const look = `${player.seat === round.banker ? " banks" : ""}${player.shown ? " shown" : ""}`;
  return h(
    "li",
    { class: `niu-seat${awaited ? " awaited" : ""}${look}`, "data-key": player.seat },
    playerLabel(scene, player, hatOf(scene, player)),
    h(
      "div",
      { class: "niu-cards" },
      player.cards
        ? [splitElement(player.cards, player), kindElement(round, player)]
        : (scene.handOf?.(player) ??
            h("span", { class: "backs", "aria-hidden": true }, faceDownRow(player.count))),
    ),
    h(
      "div",
      { class: "niu-stake" },
      decided && !scene.handOf ? tag(gettext("Decided"), "good") : stakeTag(round, player),
    ),
  );
}

/**
 * Draws the other players' seats, starting with the viewer's next neighbour.
 * @param {RoundScene} scene
 */
export function seatsElement(scene) {
  const { players, number } = scene.round;
  const mine = scene.me ? players.indexOf(scene.me) : -1;
  const others = [...players.slice(mine + 1), ...players.slice(0, Math.max(mine, 0))];
  return h(
    "div",
    { class: "felt niu-table", "data-key": number },
    h(
      "ul",
      { class: `niu-seats ${crowdClass(others.length, scene.tv)}` },
      others.map((player) => seatElement(scene, player)),
    ),
  );
}

/** @type {import("./types.js").Board} */
export const board = {
  drawRound: (scene) =>
    scene.table.phase === "done" ? rankingElement(scene) : seatsElement(scene),
  waitingText({ table, round }) {
    const count = round.waiting_for.length;
    /** @type {Record<string, string>} */
    const texts = {
      grabbing: gettext("%(count)s still to grab the bank"),
      betting: gettext("%(count)s still to bet"),
      showing: gettext("%(count)s still to show"),
    };
    return format(texts[table.phase], { count });
  },
  revealPauses({ players }) {
    const step = Math.min(REVEAL_MS.step, REVEAL_MS.all / players.length);
    return [REVEAL_MS.first, ...Array(players.length - 2).fill(step), REVEAL_MS.best];
  },
  fit() {},
  cues,
  hatOf,
  verdict,
};
