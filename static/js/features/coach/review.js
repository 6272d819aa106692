/** The review of an ended round: the moves that cost a seat most, beside what the bot would do. */

import { COACHES } from "../../games/coaches.js";
import { loadNarrator, withRecord } from "../../games/narrator.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { openSheet } from "../../lib/sheet.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { askServer } from "../../net/ask-server.js";
import { keyedButton, SMALL } from "../../shared/controls/button.js";

/**
 * @typedef {import("../../games/narrator.js").Frame} Frame
 * @typedef {Frame & {move: import("../../games/narrator.js").Move}} AfterMove
 * @typedef {{index: number, cost: number, why: string, made: AfterMove, better: AfterMove,
 *   seen: Frame & {hand: string[]}}} Mistake
 * @typedef {{record: import("../../lib/protocol.js").RoundRecord, mistakes: Mistake[],
 *   narrator: import("../../games/narrator.js").Narrator}} Review
 *
 * @typedef {object} Subject
 * @property {string} code
 * @property {number} table
 * @property {number} number Of the round.
 * @property {{seat: number, name: string}[]} players Those to choose from. It opens on the first.
 * @property {(frame: number) => void} [showFrame] On the replay's own page, in place of a link.
 */

/**
 * Fetches a review, or rejects with a message that can be shown to the reader.
 * @param {string} url
 * @returns {Promise<Review>}
 */
async function fetchReview(url) {
  const answer = await askServer(url);
  const styled = addStylesheet("review");
  const [narrator] = await Promise.all([loadNarrator(answer.record.game), styled]).catch(() => {
    throw new Error(gettext("That did not load. Try again in a moment."));
  });
  return { ...answer, narrator };
}

/** @type {(label: string, content: import("../../lib/dom.js").Child) => HTMLElement[]} */
const line = (label, content) => [h("dt", null, label), h("dd", null, content)];

/** @param {Review} review @param {Mistake} mistake */
function comparison({ record, narrator }, { seen, made, better }) {
  const { round } = withRecord(seen, record);
  /** @param {AfterMove} frame */
  function told(frame) {
    const { text, cards } = narrator.tell(frame.move, round, withRecord(frame, record).round);
    return cards ?? h("b", null, text);
  }
  const situation = COACHES[record.game].situation(round, made.move.seat, seen.hand);
  return h(
    "dl",
    { class: "review-lines" },
    situation.map(({ label, cards }) => line(label, cards)),
    line(gettext("Chosen"), told(made)),
    line(gettext("The bot's choice"), told(better)),
  );
}

/** @param {Review | Error | null | undefined} answer */
function summaryOf(answer) {
  if (!answer) return gettext("The bot is thinking…");
  if (answer instanceof Error) return answer.message;
  return answer.mistakes.length > 0
    ? gettext("The bot's estimates, from what this seat could see at the time.")
    : gettext("The bot found no choice that cost much, from what this seat could see at the time.");
}

/** @param {Subject} subject */
export function openReview({ code, table, number, players, showFrame }) {
  /** @param {string} rest */
  const address = (rest) => `/r/${code}/rounds/${number}/${rest}?table=${table}`;
  /** @type {Map<number, Review | Error | null>} By seat. Null while the bot thinks. */
  const answers = new Map();
  let shown = players[0].seat;

  /** @param {number} seat */
  async function show(seat) {
    shown = seat;
    if (!answers.has(seat) || answers.get(seat) instanceof Error) {
      answers.set(seat, null);
      draw();
      answers.set(seat, await fetchReview(address(`review/${seat}.json`)).catch((error) => error));
    }
    draw();
  }

  /** @param {number} frame */
  function replayLink(frame) {
    const label = gettext("See it in the replay");
    if (!showFrame) return h("a", { ...SMALL, href: `${address("")}#${frame}` }, label);
    const goThere = () => {
      sheet.close();
      showFrame(frame);
    };
    return keyedButton("replay", label, goThere, SMALL);
  }

  /** @param {Review} review @param {Mistake} mistake */
  function mistakeElement(review, mistake) {
    // A replay counts moves from 1, and its frame of that number shows the move just made.
    const values = { number: mistake.index + 1, points: mistake.cost.toFixed(1) };
    return h(
      "li",
      { class: "review-move" },
      h("h3", null, format(gettext("Move %(number)s cost about %(points)s points"), values)),
      comparison(review, mistake),
      h("p", null, mistake.why),
      replayLink(values.number),
    );
  }

  function draw() {
    const answer = answers.get(shown);
    const review = answer instanceof Error ? null : answer;
    const moves = review?.mistakes.map((mistake) => mistakeElement(review, mistake)) ?? [];
    const chips = players.map(({ seat, name }) =>
      keyedButton(`seat-${seat}`, h("bdi", null, name), () => show(seat), {
        class: "chip",
        "aria-pressed": seat === shown,
      }),
    );
    patch(
      sheet.body,
      players.length > 1 && h("div", { class: "field" }, h("div", { class: "row" }, chips)),
      h("p", { class: moves.length > 0 ? "muted" : "", role: "status" }, summaryOf(answer)),
      answer instanceof Error && keyedButton("again", gettext("Try again"), () => show(shown)),
      moves.length > 0 && h("ol", { class: "review-moves" }, moves),
    );
  }

  const title = format(gettext("Review of round %(number)s"), { number });
  const sheet = openSheet({ title, className: "review" });
  show(shown);
}

/**
 * Opens the review of the viewer's own seat in the round that has just ended.
 * @param {import("../../net/room.js").Room} room
 */
export function openOwnReview({ code, view }) {
  const round = view?.table.round;
  const players = round?.players.filter(({ member }) => member === view?.you.member) ?? [];
  // The next round may have been dealt while this module was on its way.
  if (view?.table.phase !== "done" || !round || players.length === 0) return;
  openReview({ code, table: view.table.number, number: round.number, players });
}
