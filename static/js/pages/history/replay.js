/** The replay page: one frame at a time, with every hand open. */

import { reviewButton } from "../../features/coach/replay-button.js";
import { loadNarrator, withRecord } from "../../games/narrator.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { readJsonScript } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { signed, toneOf } from "../../lib/points.js";
import { gameTitle } from "../../lib/rules-text.js";
import { playerAt } from "../../shared/board/scene.js";
import { avatar } from "../../shared/room/avatar.js";
import { createAdvice } from "./advice.js";
import { mountStepper } from "./stepper.js";

/** @typedef {import("../../games/narrator.js").Frame} Frame */
/** @typedef {import("../../games/narrator.js").Narrator} Narrator */

const SHORT_HAND = 7;
const FEW_SEATS = 8;

/** @type {{record: import("../../lib/protocol.js").RoundRecord, frames: Frame[]}} */
const { record, frames: bareFrames } = readJsonScript("replay-data");
const frames = bareFrames.map((frame) => withRecord(frame, record));
const ending = frames[frames.length - 1].round;

/** @type {(narrator: Narrator, frame: Frame, player: Frame["round"]["players"][number]) => HTMLElement} */
function seatElement(narrator, { move, round }, player) {
  const { hat, marks, laid, hand } = narrator.seat(round, player);
  const moved = move?.seat === player.seat;
  const { member: id, name, bot, points } = player;
  return h(
    "li",
    { class: moved ? "replay-seat moved" : "replay-seat" },
    h(
      "div",
      { class: "replay-person" },
      avatar({ id, name, bot }, hat),
      h(
        "div",
        { class: "replay-name" },
        h("bdi", null, name),
        h("div", { class: "replay-marks" }, marks),
      ),
    ),
    points !== null &&
      !record.void &&
      h("b", { class: `replay-points ${toneOf(points)}` }, signed(points)),
    h("div", { class: "replay-laid" }, laid),
    h("div", { class: "replay-hand" }, hand),
  );
}

/** @type {(narrator: Narrator, index: number) => import("../../lib/dom.js").Child} */
function caption(narrator, index) {
  const { move, round, phase } = frames[index];
  const madeBy = { bot: gettext("On auto"), clock: gettext("Time ran out") };
  const player = move && playerAt(round, move.seat);
  return [
    move && player
      ? h(
          "span",
          null,
          h("bdi", null, player.name),
          " · ",
          narrator.tell(move, frames[index - 1].round, round).text,
          " ",
          move.by && !player.bot && h("span", { class: "tag" }, madeBy[move.by]),
        )
      : h("span", null, gettext("The deal")),
    phase === "done" &&
      h(
        "b",
        { class: "badge" },
        record.void ? gettext("Void: no points") : narrator.verdict(round),
      ),
  ];
}

/** @param {Narrator} narrator */
function showReplay(narrator) {
  const facts = h("div", { class: "replay-facts" });
  const isShort = record.players[0].dealt.length <= SHORT_HAND;
  const seats = h("ul", { class: `replay-seats ${isShort ? "short-hands" : "long-hands"}` });
  seats.classList.toggle("full-table", record.players.length > FEW_SEATS);
  const stage = h(
    "section",
    { class: "docked-stage", tabindex: 0, "aria-label": gettext("The table") },
    facts,
    seats,
  );
  const told = h("p", { class: "replay-caption", role: "status" });
  const advice = frames.some((frame) => frame.advisable)
    ? createAdvice(record, frames, narrator)
    : null;

  /** @param {number} index */
  function draw(index) {
    const frame = frames[index];
    patch(facts, narrator.facts(frame.round, ending));
    patch(
      seats,
      frame.round.players.map((player) => seatElement(narrator, frame, player)),
    );
    patch(told, caption(narrator, index));
    advice?.showFor(index);
    seats.querySelector(".moved")?.scrollIntoView({ block: "nearest" });
  }

  const review = reviewButton(record, (index) => goTo(index));
  const dock = h(
    "div",
    { class: "dock" },
    h("div", { class: "replay-told" }, told, review),
    advice?.element,
  );
  document.getElementById("replay")?.append(stage, dock);
  const goTo = mountStepper(dock, { last: frames.length - 1, swipeArea: stage, onStep: draw });
}

document.getElementById("played-under")?.append(gameTitle(record));
loadNarrator(record.game).then(showReplay);
