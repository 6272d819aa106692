/** What the critic and the bot say of the round. Each answer is fetched once, when it is wanted. */

import { askBot } from "./ask-bot.js";

/** @typedef {Omit<import("../../lib/wire.js").Judgement, "why"> & {why: string}} Judgement */

/** A drag along a table of twenty passes every seat. What is still wanted is asked for at a redraw. */
const MOST_AT_ONCE = 2;

/** @param {() => void} redraw */
export function createAnswers(redraw) {
  /** @type {Map<string, any>} By route. Null while it is being fetched. */
  const answers = new Map();
  /** @type {Map<string, string>} Why a route gave no answer. */
  const failures = new Map();
  let unanswered = 0;

  /** @param {string} route */
  async function want(route) {
    if (answers.has(route) || unanswered === MOST_AT_ONCE) return;
    answers.set(route, null);
    unanswered += 1;
    const answer = await askBot(route).catch(({ message }) => ({ type: "error", message }));
    unanswered -= 1;
    if (answer.type === "error") failures.set(route, answer.message);
    else answers.set(route, answer);
    redraw();
  }

  return {
    wantChances: () => want("analysis.json"),
    /** @param {number} seat */
    wantReview: (seat) => want(`review/${seat}.json`),

    /** @returns {number[] | undefined} */
    chances: () => answers.get("analysis.json")?.chances,
    /** @type {(seat: number) => Judgement[] | undefined} */
    review: (seat) => answers.get(`review/${seat}.json`) ?? undefined,

    failure: () => [...failures.values()][0],
    /** Forgets what has failed, so that the next drawing asks for it again. */
    tryAgain() {
      for (const route of failures.keys()) answers.delete(route);
      failures.clear();
      redraw();
    },
  };
}
