/** The replay page: one frame at a time, with every hand open. */

import { reviewButton } from "../../features/coach/replay-button.js";
import { factsAt, moveAt, seatsAt, verdictAt } from "../../features/replay/frame.js";
import { replayOf } from "../../features/replay/replay.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { readJsonScript } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { gameTitle } from "../../lib/rules-text.js";
import { createAdvice } from "./advice.js";
import { mountStepper } from "./stepper.js";

const SHORT_HAND = 7;
const FEW_SEATS = 8;

/** @param {import("../../features/replay/replay.js").Replay} replay */
function showReplay(replay) {
  const { record, frames, narrator } = replay;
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
    patch(facts, factsAt(replay, index));
    patch(seats, seatsAt(replay, index));
    patch(told, moveAt(replay, index), verdictAt(replay, index));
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

const recording = readJsonScript("replay-data");
document.getElementById("played-under")?.append(gameTitle(recording.record));
replayOf(recording).then(showReplay);
