/** Draws one frame of a replay. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { signed, toneOf } from "../../lib/points.js";
import { playerAt } from "../../shared/board/scene.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";

/** @typedef {import("./replay.js").Replay} Replay */

/** @type {(replay: Replay, index: number) => import("../../lib/dom.js").Child} */
export const factsAt = ({ narrator, frames }, index) =>
  narrator.facts(frames[index].round, frames[frames.length - 1].round);

/**
 * Returns a list item for each player, with their hand face up.
 * @param {Replay} replay
 * @param {number} index
 * @param {{id: string, name: string}[]} [members] Records keep no avatars, so these give them.
 */
export function seatsAt({ record, narrator, frames }, index, members = []) {
  const { move, round } = frames[index];
  return round.players.map((player) => {
    const { hat, marks, laid, hand } = narrator.seat(round, player);
    const { member: id, name, bot, points } = player;
    return h(
      "li",
      { class: move?.seat === player.seat ? "replay-seat moved" : "replay-seat" },
      h(
        "div",
        { class: "replay-person" },
        avatar(members.find((member) => member.id === id) ?? { id, name, bot }, hat),
        h(
          "div",
          { class: "replay-name" },
          nameElement(player),
          h("div", { class: "replay-marks" }, marks),
        ),
      ),
      points !== null &&
        !record.void &&
        h("b", { class: `replay-points ${toneOf(points)}` }, signed(points)),
      h("div", { class: "replay-laid" }, laid),
      h("div", { class: "replay-hand" }, hand),
    );
  });
}

/** Says which move led to the frame. @type {(replay: Replay, index: number) => HTMLElement} */
export function moveAt({ narrator, frames }, index) {
  const { move, round } = frames[index];
  if (!move) return h("span", null, gettext("The deal"));
  const madeBy = { bot: gettext("On auto"), clock: gettext("Time ran out") };
  const player = playerAt(round, move.seat);
  return h(
    "span",
    null,
    h("bdi", null, player.name),
    " · ",
    narrator.tell(move, frames[index - 1].round, round).text,
    " ",
    move.by && !player.bot && h("span", { class: "tag" }, madeBy[move.by]),
  );
}

/** Says who won, in the last frame only. @type {(replay: Replay, index: number) => HTMLElement | false} */
export function verdictAt({ record, narrator, frames }, index) {
  const { round, phase } = frames[index];
  const text = () => (record.void ? gettext("Void: no points") : narrator.verdict(round));
  return phase === "done" && h("b", { class: "badge" }, text());
}
