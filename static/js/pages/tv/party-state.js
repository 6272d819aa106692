/**
 * Every table of the room, and its roster.
 *
 * A table takes some seconds to reveal a round's ending, but the server tells the scores at once.
 * So each table is followed as a scene, and the room's scores, a match's break and the podium are
 * passed on only when the endings that led to them have been revealed.
 */

import { BOARDS, TILES } from "../../games/index.js";
import { known } from "../../lib/known.js";
import { hasRound, inPlay, roundKey } from "../../shared/board/scene.js";
import { isMotionReduced } from "../../shared/board/travel.js";

/**
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {import("../../lib/protocol.js").Table} Table
 *
 * @typedef {object} Party
 * @property {Map<number, Scene>} scenes By the table's number.
 * @property {Roster | null} revealed The room as far as it may be shown. Null until it has come.
 * @property {boolean} podium Whether the podium may be shown.
 */

/**
 * @param {import("../../net/room.js").Room} room
 * @param {object} listener
 * @param {(scene: Scene, isNews: boolean) => void} listener.onScene It is not news if it may have
 *   happened long ago, as when the TV has just been switched on.
 * @param {() => void} listener.onChange After each batch of changes.
 * @returns {Party}
 */
export function followParty(room, { onScene, onChange }) {
  /** @type {Party} */
  const party = { scenes: new Map(), revealed: null, podium: false };
  /** Whether the tables were followed up to now, so that what differs has only just happened. */
  let isNews = false;
  /** By this time, every ending that has begun will have been revealed. */
  let revealedAt = 0;
  /** @type {Map<number, number>} The timer of each table that is revealing an ending. */
  const revealTimers = new Map();
  /** @type {{at: number, revealed: Roster, podium: boolean}[]} Earliest first. */
  let heldBack = [];
  let heldBackTimer = 0;
  /** @type {{revealed: Roster | null, podium: boolean}} */
  let latest = { revealed: null, podium: false };

  /** @param {Scene} scene @param {boolean} isNews */
  function setScene(scene, isNews) {
    party.scenes.set(scene.table.number, scene);
    onScene(scene, isNews);
  }

  /** @param {number} number @param {number[]} pauses Before each step that is still to come. */
  function reveal(number, [pause, ...later]) {
    clearTimeout(revealTimers.get(number));
    if (pause === undefined) return;
    const step = () => {
      const scene = party.scenes.get(number);
      if (!scene) return;
      reveal(number, later);
      setScene({ ...scene, unrevealed: later.length }, true);
      onChange();
    };
    revealTimers.set(number, setTimeout(step, pause));
  }

  /** @param {Table} table */
  function takeTable(table) {
    const { you, now } = known(room.view);
    /** @type {Scene} */
    const scene = { table, round: table.round, you, me: null, now, unrevealed: 0, tv: true };
    const before = party.scenes.get(table.number);
    const isSameRound = before && hasRound(scene) && roundKey(before) === roundKey(scene);
    if (!isSameRound) reveal(table.number, []);
    else if (!inPlay(before)) scene.unrevealed = before.unrevealed;
    else if (!inPlay(scene) && !scene.round.void && !isMotionReduced()) {
      const pauses = BOARDS[scene.round.game].revealPauses(scene.round);
      const ends = pauses.reduce((sum, pause) => sum + pause, performance.now());
      [revealedAt, scene.unrevealed] = [Math.max(revealedAt, ends), pauses.length];
      reveal(table.number, pauses);
    }
    if (hasRound(scene) && inPlay(scene)) {
      scene.round = TILES[scene.round.game].withSuspense?.(scene.round) ?? scene.round;
    }
    setScene(scene, isNews);
  }

  function passOnRoom() {
    clearTimeout(heldBackTimer);
    const now = performance.now();
    const due = heldBack.filter(({ at }) => at <= now).pop();
    heldBack = heldBack.filter(({ at }) => at > now);
    if (heldBack.length > 0) heldBackTimer = setTimeout(passOnRoom, heldBack[0].at - now);
    if (due) Object.assign(party, { revealed: due.revealed, podium: due.podium });
    onChange();
  }

  function takeRoom() {
    const { roster, tables } = room;
    if (!roster || !tables) return;
    for (const table of tables) {
      if (table !== party.scenes.get(table.number)?.table) takeTable(table);
    }
    isNews = true;
    for (const number of party.scenes.keys()) {
      if (!tables.some((table) => table.number === number)) party.scenes.delete(number);
    }
    const podium = tables[0].podium_shown;
    if (roster !== latest.revealed || podium !== latest.podium) {
      latest = { revealed: roster, podium };
      heldBack.push({ at: revealedAt, revealed: roster, podium });
    }
    passOnRoom();
  }

  room.watch("roster", takeRoom);
  room.watch("tables", takeRoom);
  room.on("status", () => {
    isNews = false;
  });
  return party;
}
