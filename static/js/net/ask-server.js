import { gettext } from "../lib/i18n.js";

/** Unlike a refusal, this is worth another try. */
export class NoAnswer extends Error {}

/** The query with which the routes under /judge/ are asked. @param {{game: string, rules: object}} table @param {Record<string, string>} [more] */
export const rulesQuery = ({ game, rules }, more) =>
  String(new URLSearchParams({ game, rules: JSON.stringify(rules), ...more }));

/**
 * A route's JSON, which may be a refusal. It rejects with `NoAnswer`.
 * @param {string} url
 * @param {RequestInit} [request]
 */
export async function fetchAnswer(url, request) {
  try {
    return await (await fetch(url, request)).json();
  } catch {
    throw new NoAnswer(gettext("The server did not answer. Check the Wi-Fi and try again."));
  }
}

/**
 * A route's JSON. It rejects with a message that is fit to show.
 * @param {string} url
 */
export async function askServer(url) {
  const answer = await fetchAnswer(url);
  if (answer.type === "error") throw new Error(answer.message);
  return answer;
}
