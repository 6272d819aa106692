/**
 * Every table of the room, and its roster.
 *
 * A table takes some seconds to reveal a round's ending, but the server tells the scores at once.
 * So each table is followed as a scene, and the room's scores, a match's break and the podium are
 * passed on only when the endings that led to them have been revealed.
 */

import { hasRound, inPlay, roundKey } from "../../shared/board/scene.js";

/**
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {import("../../lib/protocol.js").Table} Table
 *
 * @typedef {object} Party
 * @property {Map<number, Scene>} scenes By the table's number.
 * @property {Roster | null} latest Null until it has come, as is `revealed`.
 * @property {Roster | null} revealed The room as far as it may be shown.
 * @property {boolean} podium Whether the podium may be shown.
 * @property {(following: boolean) => void} follow Starts or stops. Stopping forgets everything.
 */

/**
 * @param {import("../../net/room.js").Room} room
 * @param {Record<string, import("../../shared/board/game-types.js").Board>} boards
 * @param {object} listener
 * @param {(scene: Scene, isNews: boolean) => void} listener.onScene It is not news if it may have
 *   happened long ago, as when the TV has just been switched on.
 * @param {() => void} listener.onRoom After any change but a table's own.
 * @returns {Party}
 */
export function partyState(room, boards, { onScene, onRoom }) {
  /** @type {(() => void)[]} Empty while it does not follow the room. */
  let stops = [];
  /** Whether the tables were followed up to now, so that what differs has only just happened. */
  let isNews = false;
  /** By this time, every ending that has begun will have been revealed. */
  let revealedAt = 0;
  /** @type {Map<number, number>} The timer of each table that is revealing an ending. */
  const revealTimers = new Map();
  /** @type {{at: number, revealed: Roster, podium: boolean}[]} Earliest first. */
  let heldBack = [];
  let heldBackTimer = 0;
  let latestPodium = false;

  /** @type {Party} */
  const party = {
    scenes: new Map(),
    latest: null,
    revealed: null,
    podium: false,
    follow(wanted) {
      if (wanted === stops.length > 0) return;
      if (wanted) return start();
      for (const stop of stops.splice(0)) stop();
      for (const number of [...party.scenes.keys()]) forgetTable(number);
      heldBack = [];
      Object.assign(party, { latest: null, revealed: null, podium: false });
    },
  };

  /** @param {number} number */
  function forgetTable(number) {
    clearTimeout(revealTimers.get(number));
    revealTimers.delete(number);
    party.scenes.delete(number);
  }

  /** @param {Scene} scene @param {boolean} isNews */
  function setScene(scene, isNews) {
    party.scenes.set(scene.table.number, scene);
    onScene(scene, isNews);
  }

  /** @param {number} number */
  function reveal(number) {
    const scene = /** @type {Scene} */ (party.scenes.get(number));
    forgetTable(number);
    setScene({ ...scene, unrevealed: 0 }, true);
  }

  /** @param {Table} table */
  function takeTable(table) {
    const { number, round } = table;
    const { you, now } = /** @type {import("../../lib/protocol.js").View} */ (room.view);
    /** @type {Scene} */
    const scene = { table, round, you, me: null, now, unrevealed: 0, tv: true };
    const before = party.scenes.get(number);
    const sameRound = roundKey(before) === roundKey(scene);
    if (!sameRound && revealTimers.has(number)) reveal(number);
    if (sameRound && before && inPlay(before) && hasRound(scene) && !inPlay(scene)) {
      const pauses = scene.round.void ? [] : boards[scene.round.game].revealPauses(scene.round);
      const ms = pauses.reduce((sum, pause) => sum + pause, 0);
      revealedAt = Math.max(revealedAt, Date.now() + ms);
      if (ms > 0) revealTimers.set(number, setTimeout(reveal, ms, number));
    }
    setScene({ ...scene, unrevealed: revealTimers.has(number) ? 1 : 0 }, isNews);
  }

  function passOnRoom() {
    clearTimeout(heldBackTimer);
    const due = heldBack.filter(({ at }) => at <= Date.now()).pop();
    heldBack = heldBack.slice(due ? heldBack.indexOf(due) + 1 : 0);
    if (heldBack.length > 0) heldBackTimer = setTimeout(passOnRoom, heldBack[0].at - Date.now());
    if (due) Object.assign(party, { revealed: due.revealed, podium: due.podium });
    onRoom();
  }

  function takeRoom() {
    const { roster: latest, tables } = room;
    if (!latest || !tables) return;
    const isNewRoster = latest !== party.latest;
    party.latest = latest;
    for (const table of tables) {
      if (table !== party.scenes.get(table.number)?.table) takeTable(table);
    }
    isNews = true;
    for (const number of [...party.scenes.keys()]) {
      if (!tables.some((table) => table.number === number)) forgetTable(number);
    }
    const podium = tables[0].podium_shown;
    if (!isNewRoster && podium === latestPodium) return;
    latestPodium = podium;
    heldBack.push({ at: revealedAt, revealed: latest, podium });
    passOnRoom();
  }

  function start() {
    isNews = false;
    stops = [
      room.watch("roster", takeRoom),
      room.watch("tables", takeRoom),
      room.on("status", () => {
        isNews = false;
      }),
    ];
  }

  return party;
}
