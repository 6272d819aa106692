/** The end of an evening or a match: the best three, the viewer's own place, and the awards. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { latestAnswer } from "../../net/latest-answer.js";
import { leaderboard, matchLeaderboard } from "../../shared/board/leaderboard.js";
import { honourLines, resultsQuery } from "../../shared/picture/honours.js";
import { nameElement } from "../../shared/room/name.js";
import { othersElement, standElement } from "./podium-places.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */
/** @typedef {import("../../shared/picture/honours.js").Results} Results */

/** @param {Results} results */
const awardsElement = (results) =>
  h(
    "ul",
    { class: "podium-awards", "aria-label": gettext("Awards") },
    honourLines(results).map(({ label, detail, people }) =>
      h(
        "li",
        null,
        h("b", null, label),
        h("span", { class: "award-winners" }, people.map(nameElement)),
        h("small", null, detail),
      ),
    ),
  );

/**
 * Follows the roster whenever the podium is up, and fetches the awards whenever its scores change.
 * @param {import("../../net/room.js").Room} room
 * @param {HTMLElement} container
 * @returns {(scene: Scene) => void} Draws the podium.
 */
export function startPodium(room, container) {
  /** @type {Scene | undefined} */
  let scene;
  /** @type {(() => void) | undefined} */
  let stopWatching;
  /** @type {import("../../net/latest-answer.js").Asker<Results>} */
  const askForResults = latestAnswer(draw);

  function draw() {
    if (!scene || !room.roster) return patch(container);
    const { table } = scene;
    const ofMatch = table.match?.on_podium ?? false;
    const ranking = ofMatch ? matchLeaderboard : leaderboard;
    const entries = ranking(room.roster).filter(({ place }) => place);
    const results = askForResults(
      `/r/${table.code}/results.json?${resultsQuery(table)}`,
      entries.map(({ person, score }) => [person.name, score]),
    );
    patch(
      container,
      standElement(scene, entries, ofMatch, room.roster.audience),
      scene.tv && othersElement(entries),
      results && results.honours.length > 0 && awardsElement(results),
    );
  }

  room.on("view", ({ table }) => {
    if (table.podium) return;
    stopWatching?.();
    [scene, stopWatching] = [undefined, undefined];
  });
  return (shown) => {
    scene = shown;
    stopWatching = stopWatching ?? room.watch("roster", draw);
    draw();
  };
}
