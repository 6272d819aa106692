/** The analysis board: an ended round on its table, the chances under it, and the bot's verdicts. */

import { chancesElement, curveElement } from "../../features/replay/curve.js";
import { chancesByFrame, sceneOf } from "../../features/replay/replay.js";
import { NARRATORS } from "../../games/narrators.js";
import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { applyLargePrint } from "../../lib/large-print.js";
import { readJsonScript } from "../../lib/page.js";
import { part, patch } from "../../lib/patch.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { gameTitle } from "../../lib/rules-text.js";
import { toast } from "../../lib/toast.js";
import { listenForKeys } from "../../shared/board/keyboard.js";
import { actionButton, keyedButton, SMALL } from "../../shared/controls/button.js";
import { icon } from "../../shared/controls/icons.js";
import { createAnswers } from "./answers.js";
import { choicesElements, comingMoveElement, endingElements } from "./commentary.js";
import { frameInAddress, keepInAddress, makeBackReturn } from "./navigation.js";
import { stepByKey, stepperElement } from "./stepper.js";

/** @typedef {import("../../shared/board/scene.js").RoundScene} RoundScene */

/** @type {import("../../features/replay/replay.js").Replay} */
const { record, frames } = readJsonScript("replay-data");
/** @type {{member?: string | null, avatars?: Record<string, number>}} */
const { member: reader, avatars = {} } = readJsonScript("reader");
const narrator = NARRATORS[record.game];
const last = frames.length - 1;
const answers = createAnswers(update);
const own = record.players.find(({ member }) => member === reader);
/** Whose hand is nearest, and whose moves are judged. */
let seat = (own ?? record.players.find(({ bot }) => !bot) ?? record.players[0]).seat;
const firstMove = record.moves.findIndex((move) => move.seat === seat);
let at = frameInAddress(last) ?? Math.max(firstMove, 0);
/** @type {import("./retry.js").Retry | undefined} Once "Play from here" has been tapped. */
let retry;

const showsAllHands = () => getPreference("allHands", true);
const costlyFrames = () =>
  (answers.review(seat) ?? []).filter(({ costly }) => costly).map(({ index }) => index);
const steps = () => ({ at, last, marks: costlyFrames(), goTo });

/** @param {number} frame */
function goTo(frame) {
  const before = at;
  at = Math.min(Math.max(frame, 0), last);
  if (at === before) return;
  keepInAddress(at);
  update();
}

/** @param {number} chosen */
function takeSeat(chosen) {
  seat = chosen;
  update();
}

/**
 * Returns the seat whose coming move is judged, if any. The others' moves show the curve's figure
 * instead, so that no position has two. A game without a curve shows the odds of every open hand.
 */
function judgedSeat() {
  const mover = record.moves[at]?.seat;
  return mover === seat || (!narrator.sides && showsAllHands()) ? mover : undefined;
}

async function playFromHere() {
  try {
    retry = retry ?? (await import("./retry.js")).createRetry(record, avatars, update);
  } catch {
    return toast(gettext("That did not load. Try again in a moment."), { kind: "error" });
  }
  await retry.start(frames[at], at, seat);
}

function toolsElements() {
  const options = record.players.map((player) =>
    h("option", { value: player.seat, selected: player.seat === seat }, player.name),
  );
  /** @param {Event} event */
  const onchange = ({ target }) =>
    takeSeat(Number(/** @type {HTMLSelectElement} */ (target).value));
  function toggleHands() {
    setPreference("allHands", !showsAllHands());
    update();
  }
  return [
    h("select", { "aria-label": gettext("Whose moves to judge"), onchange }, options),
    keyedButton("hands", gettext("All hands"), toggleHands, {
      class: "chip",
      "aria-pressed": showsAllHands(),
    }),
    actionButton("retry", gettext("Play from here"), playFromHere, {
      class: "button small primary",
      disabled: at === last,
    }),
  ];
}

/** Draws the way to the seat's next costly move, or says that there is none. */
function costlyElement() {
  const marks = costlyFrames();
  if (!answers.review(seat)) return null;
  if (marks.length === 0) return h("p", { class: "muted" }, gettext("No costly moves"));
  const next = marks.find((frame) => frame > at) ?? marks[0];
  const count = marks.length;
  const label = format(ngettext("%(count)s costly move", "%(count)s costly moves", count), {
    count,
  });
  return keyedButton("costly", [label, icon("forward")], () => goTo(next), {
    class: "button costly",
  });
}

/** @param {RoundScene} scene @param {number | null} chance */
function commentary(scene, chance) {
  const [{ round }, move, judged] = [scene, record.moves[at], judgedSeat()];
  if (!move) return endingElements(scene);
  const review = judged === undefined ? [] : answers.review(judged);
  const judgement = review?.find(({ index }) => index === at);
  const coming = comingMoveElement(round, move, judgement);
  if (judgement) return [coming, ...choicesElements(round, judgement)];
  const failure = answers.failure();
  if (failure) {
    const again = keyedButton("again", gettext("Try again"), answers.tryAgain, SMALL);
    return [coming, h("p", { class: "why" }, failure, " ", again)];
  }
  if (!review) return [coming, h("p", { class: "muted" }, gettext("The bot is thinking…"))];
  if (chance === null) return [coming];
  return [
    coming,
    h("p", { class: "choices-title" }, gettext("Chance of winning, with all hands seen:")),
    chancesElement(chance, known(narrator.sides)(round)),
  ];
}

function draw() {
  const allHands = showsAllHands();
  const scene = sceneOf(record, frames[at], { seat, allHands, avatars });
  const chances = chancesByFrame(frames, answers.chances() ?? []);
  const sides = narrator.sides?.(scene.round);
  const flipped = sides && record.lead !== undefined && record.lead !== seat;
  const curve = curveElement({ chances, at, marks: costlyFrames(), sides, flipped });
  const hand = narrator.drawHand(scene.round, /** @type {never} */ (scene.me), allHands);
  part("table").classList.toggle("all-hands", allHands);
  patch(part("board"), narrator.drawTable(scene));
  patch(
    part("hand"),
    h(
      "div",
      {
        class: `own-hand of-${record.players.length}`,
        role: "group",
        "aria-label": scene.me?.name,
      },
      hand,
    ),
  );
  patch(part("stepper"), stepperElement(curve, steps()));
  patch(part("commentary"), commentary(scene, chances[at]));
  patch(part("costly"), costlyElement());
  patch(part("tools"), toolsElements());
  known(part("tools").querySelector("select")).value = String(seat);
}

/** Draws the board, and then asks for what it lacks, so that the table never waits for the bot. */
function update() {
  const isRetrying = retry?.isOn() ?? false;
  document.body.classList.toggle("retrying", isRetrying);
  if (isRetrying) retry?.draw();
  else draw();
  requestAnimationFrame(narrator.board.fit);
  if (narrator.sides) answers.wantChances();
  for (const each of [seat, judgedSeat() ?? seat]) answers.wantReview(each);
}

part("played-under").append(gameTitle(record));
part("board").addEventListener("click", ({ target }) => {
  const person = /** @type {Element} */ (target).closest("[data-person]");
  const player = record.players.find(
    ({ member }) => member === person?.getAttribute("data-person"),
  );
  if (retry?.isOn()) retry.onFeltTap();
  else if (player) takeSeat(player.seat);
});
listenForKeys((key) => (retry?.isOn() ? retry.onKey(key) : stepByKey(key, steps())));
window.addEventListener("hashchange", () => goTo(frameInAddress(last) ?? 0));
window.addEventListener("resize", update);
new ResizeObserver(narrator.board.fit).observe(part("board"));
makeBackReturn();
applyLargePrint();
update();
