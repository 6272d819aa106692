/** Doudizhu as everyone sees it. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { personOf } from "../../shared/board/people.js";
import { inPlay, isAwaited, isSettled, playerAt, roundKey } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { centreElement, fitCentre } from "./centre.js";
import { cues } from "./cues.js";
import { factsElement } from "./facts.js";
import { hatOf } from "./hats.js";
import { resultElement } from "./result.js";
import { seatElements, seating } from "./seats.js";
import { highFirst, verdict } from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

/** The winning play stays in view for this long before the result covers it. */
const LAST_PLAY_MS = 1600;

/** @param {RoundScene} scene */
function openHandElement({ round, me }) {
  const player = round.players.find((each) => each.open && each !== me);
  return (
    player?.cards &&
    h(
      "div",
      { class: "open-hand", role: "group", "aria-label": gettext("Open hand") },
      h("span", { class: "badge" }, gettext("Landlord")),
      cardRow(highFirst(player.cards), { wild: round.wilds }),
    )
  );
}

/** A light falls on the felt from the side of whoever is awaited. @param {RoundScene} scene */
const lightElements = (scene) =>
  seating(scene).map(
    ({ player, side }) =>
      isAwaited(scene, player) && h("div", { class: `turn-light from-${side}`, "data-key": side }),
  );

/** @param {RoundScene} scene */
const tableElement = (scene) =>
  h(
    "div",
    {
      class: `felt ddz-seats of-${scene.round.players.length}${scene.me ? "" : " onlooker"}`,
      "data-key": roundKey(scene),
    },
    h("div", { class: "turn-lights" }, lightElements(scene)),
    seatElements(scene),
    centreElement(scene),
  );

/** @param {RoundScene} scene */
export const drawTable = (scene) => [
  factsElement(scene),
  !scene.handOf && openHandElement(scene),
  tableElement(scene),
];

/** @type {import("./types.js").Board} */
export const board = {
  drawRound: (scene) => (isSettled(scene) ? resultElement(scene) : drawTable(scene)),
  waitingText(scene) {
    if (scene.table.phase === "doubling") return gettext("Everyone chooses whether to double");
    const { name } = personOf(scene, playerAt(scene.round, scene.round.waiting_for[0]));
    if (scene.table.phase === "playing") return format(gettext("%(name)s to play"), { name });
    const robbing = scene.round.players.some((player) => player.rob);
    return format(robbing ? gettext("%(name)s may rob") : gettext("%(name)s is bidding"), { name });
  },
  fit: fitCentre,
  lookBack: (scene) =>
    scene.round.played && inPlay(scene) ? () => import("./look-back.js") : null,
  revealPauses: () => [LAST_PLAY_MS],
  cues,
  hatOf,
  verdict,
};
