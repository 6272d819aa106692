/** The routes behind the analysis board. */

import { csrfToken } from "../../lib/page.js";
import { fetchAnswer } from "../../net/ask-server.js";

const MOST_TRIES = 6;
const PAUSE_MS = 600;

/**
 * Returns a route's answer or refusal, and rejects only if there is neither. A whole table may open
 * a round at the same moment, so when the bot is busy it is asked again.
 * @param {string} route Under this round's address.
 * @param {object} [question] To be posted.
 */
export async function askBot(route, question) {
  const request = question && {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: JSON.stringify(question),
  };
  for (let tries = 1; ; tries++) {
    // The page's own query names the round's table.
    const answer = await fetchAnswer(route + location.search, request);
    if (answer.code !== "rate_limited" || tries === MOST_TRIES) return answer;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS * (tries + Math.random())));
  }
}
