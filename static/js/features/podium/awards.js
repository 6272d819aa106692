/** The honours under the podium's steps. They come from results.json, as the picture's do. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { askServer, NoAnswer } from "../../net/ask-server.js";
import { honourLines } from "../../shared/picture/honours.js";
import { nameElement } from "../../shared/room/name.js";

const RETRY_MS = 3000;

/** @type {import("../../shared/picture/honours.js").Results | null} */
let results = null;
let fetchedFor = "";

/** @type {(url: string, wanted: string, redraw: () => void) => Promise<void>} */
async function fetchResults(url, wanted, redraw) {
  if (fetchedFor !== wanted) return;
  const answer = await askServer(url).catch((error) => error);
  if (answer instanceof NoAnswer) setTimeout(() => fetchResults(url, wanted, redraw), RETRY_MS);
  if (answer instanceof Error || fetchedFor !== wanted) return;
  results = answer;
  redraw();
}

/**
 * Draws the honours, once they have come. They are fetched again whenever the standings change.
 * @param {string} url Of results.json.
 * @param {import("../../shared/board/leaderboard.js").Entry[]} entries
 * @param {() => void} redraw
 */
export function awardsElement(url, entries, redraw) {
  const wanted = JSON.stringify([url, entries.map(({ person, score }) => [person.name, score])]);
  if (wanted !== fetchedFor) {
    [fetchedFor, results] = [wanted, null];
    fetchResults(url, wanted, redraw);
  }
  if (!results?.honours.length) return null;
  return h(
    "ul",
    { class: "podium-awards", "aria-label": gettext("Awards") },
    honourLines(results).map(({ label, detail, people }) =>
      h(
        "li",
        null,
        h("b", null, label),
        h(
          "span",
          { class: "award-winners" },
          people.map(({ name }) => nameElement({ name })),
        ),
        h("small", null, detail),
      ),
    ),
  );
}
