/** What a table's tile says, in any game: during a round, between rounds, and with real cards. */

import { BOARDS, TILES } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { format, gettext, pgettext } from "../../lib/i18n.js";
import { isAway, memberOf } from "../../lib/members.js";
import { games } from "../../lib/page.js";
import { secondsLeft } from "../../shared/board/clock.js";
import { personOf, pointsElement } from "../../shared/board/people.js";
import { hasRound, isAwaited, isSettled, isUnfolding } from "../../shared/board/scene.js";
import { seatedMembers } from "../../shared/board/seats.js";
import { waitText } from "../../shared/board/wait.js";
import { dealText } from "./match-text.js";

/**
 * @typedef {import("./tile-parts.js").Content} Content
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {import("../../shared/board/game-types.js").Board} Board
 */

const POINTS_WIDTH = 2.6;

/** @param {Scene} scene @param {string} id */
function isMissing(scene, id) {
  const member = memberOf(scene, id);
  return !member || isAway(member);
}

/** @param {import("../../shared/board/scene.js").RoundScene} scene @param {Board} board @returns {Content} */
function roundContent(scene, board) {
  const { round } = scene;
  const [tile, settled] = [TILES[round.game], isSettled(scene)];
  const rows = round.players.map((player) => ({
    person: personOf(scene, player),
    mark: settled ? pointsElement(player.points ?? 0, "tile-mark") : tile.mark(scene, player),
    lead: player.seat === tile.leadSeat(round) && tile.leadName(),
    isAwaited: isAwaited(scene, player),
    isAway: player.left || isMissing(scene, player.member),
  }));
  const waiting = scene.unrevealed > 0 ? null : waitCaption(scene);
  return {
    rows,
    markWidth: Math.max(tile.markWidth, settled ? POINTS_WIDTH : 0),
    caption: waiting ?? (settled ? board.verdict(scene) : tile.caption(scene)),
    note: !settled && tile.note?.(scene),
  };
}

/** @param {Scene} scene */
function waitCaption(scene) {
  const text = waitText(scene, { countsPeople: true });
  const seconds = secondsLeft(scene, scene.now);
  return text && seconds !== null
    ? format(gettext("%(text)s (%(seconds)s s)"), { text, seconds })
    : text;
}

/** @param {Scene} scene @returns {Content} */
function seatsContent(scene) {
  const seated = seatedMembers(scene);
  const counts = { taken: seated.length, seats: scene.table.seats };
  const readyMark = () =>
    h("b", { class: "tile-mark", role: "img", "aria-label": pgettext("status", "Ready") }, "✓");
  const seats = format(gettext("%(taken)s of %(seats)s seats taken"), counts);
  return {
    rows: seated.map((person) => ({
      person,
      mark: person.ready && readyMark(),
      isAway: isMissing(scene, person.id),
    })),
    markWidth: 1.5,
    caption: waitCaption(scene) ?? seats,
  };
}

/**
 * Fills the tile of a table with real cards, with the points of its latest scored round.
 * @param {Scene} scene
 * @returns {Content}
 */
function realCardsContent(scene) {
  const { scored, game } = scene.table;
  const players = scored?.players ?? [];
  const rows = seatedMembers(scene).map((person) => {
    const player = players.find(({ member }) => member === person.id);
    return {
      person,
      mark: player && pointsElement(player.points, "tile-mark"),
      lead: player !== undefined && player.seat === scored?.lead && TILES[game].leadName(),
    };
  });
  return { rows, markWidth: POINTS_WIDTH, caption: gettext("Real cards") };
}

/** A result stays until the next deal, unless other people sit there by now. @param {Scene} scene */
function showsRound(scene) {
  if (!hasRound(scene) || scene.round.void) return false;
  const dealtIn = scene.round.players.map(({ member }) => member);
  const seated = seatedMembers(scene).map(({ id }) => id);
  return isUnfolding(scene) || String(dealtIn) === String(seated);
}

/** @param {Scene} scene @param {Content} content @returns {Content} */
function withProgress(scene, content) {
  const { match, queue, game } = scene.table;
  if (match?.state !== "playing" || scene.table.real_cards) {
    const waiting = format(gettext("%(count)s waiting"), { count: queue.length });
    return { ...content, about: queue.length > 0 ? waiting : games[game].label };
  }
  if (scene.table.wait?.awaited === "stage" && !isUnfolding(scene)) {
    return { ...content, note: gettext("Finished"), isResting: true };
  }
  return { ...content, about: dealText(scene.table) };
}

/** @param {Scene} scene @returns {Content} */
export function tableContent(scene) {
  if (scene.table.real_cards) return withProgress(scene, realCardsContent(scene));
  if (!hasRound(scene) || !showsRound(scene)) return withProgress(scene, seatsContent(scene));
  return withProgress(scene, roundContent(scene, BOARDS[scene.round.game]));
}

/**
 * Lists who sits at a table in a match's next stage, each with their place so far.
 * @param {import("../../lib/protocol.js").Roster} roster
 * @param {number} number
 * @returns {Content}
 */
export function seatingContent({ match, members }, number) {
  const ids = match?.next_seating.find(({ table }) => table === number)?.members ?? [];
  const rows = members
    .filter(({ id }) => ids.includes(id))
    .map((person) => {
      const standing = match?.standings.find(({ member }) => member === person.id);
      return { person, place: standing?.place ?? Infinity };
    })
    .sort((a, b) => a.place - b.place || 0)
    .map(({ person, place }) => ({
      person,
      mark:
        place < Infinity &&
        h("span", { class: "tile-mark" }, format(gettext("No. %(place)s"), { place })),
    }));
  const isFinal = match?.final && match.stage + 1 === match.stages && number === 1;
  return {
    rows,
    markWidth: POINTS_WIDTH,
    about: gettext("Next stage"),
    note: isFinal && pgettext("match", "Final"),
  };
}
