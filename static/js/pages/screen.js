/** Runs a phone's screen: turns views into scenes, has them drawn, and plays their cues. */

import { fillPodium } from "../features/podium/podium-part.js";
import { showTalk } from "../features/talk/listen.js";
import { BOARDS } from "../games/index.js";
import { needed } from "../lib/lazy.js";
import { part } from "../lib/patch.js";
import { secondsLeft, setClocks } from "../shared/board/clock.js";
import { clockCues, cuesBetween } from "../shared/board/cues.js";
import { perform } from "../shared/board/perform.js";
import { hasRound, roundKey } from "../shared/board/scene.js";
import { isMotionReduced } from "../shared/board/travel.js";

/** @typedef {import("../shared/board/scene.js").Scene} Scene */
/** @typedef {import("../shared/board/game-types.js").Board} Board */

const CLOCK_MS = 200;

/**
 * Has the browser work out styles now, as listing the animations obliges it to. Left to the next
 * frame, that and layout and painting would be one long task, during which no tap is answered.
 */
const updateStyles = () => document.getAnimations?.();

/**
 * @param {import("../net/room.js").Room} room
 * @param {object} screen
 * @param {(scene: Scene, board: Board) => void} screen.draw Starts no fetch and no timer.
 * @param {(scene: Scene) => void} [screen.afterDraw] Starts those that the scene calls for.
 * @param {(game: string) => Promise<unknown>} [screen.prepare] Fetches what else it needs of a game.
 * @returns {() => void} Draws again, after a change that only this screen knows of.
 */
export function runScreen(room, { draw, afterDraw, prepare }) {
  /** @type {Map<string, Board | null>} Null while the screen is preparing for that game. */
  const boards = new Map();
  /** @type {Scene | null} */
  let shown = null;
  /** @type {number[]} How long each remaining step of the ending waits. */
  let pauses = [];
  let revealTimer = 0;
  /** @type {number | null} */
  let lastSeconds = null;

  /** @param {string} game */
  function fetchGame(game) {
    boards.set(game, null);
    needed(room, Promise.resolve(prepare?.(game))).then(() => {
      boards.set(game, BOARDS[game]);
      update();
    });
  }

  /** @param {number[]} remaining */
  function pace(remaining) {
    clearTimeout(revealTimer);
    pauses = remaining;
    if (remaining.length === 0) return;
    revealTimer = setTimeout(() => {
      pace(remaining.slice(1));
      update();
    }, remaining[0]);
  }

  /** An ending is revealed in steps only for those who saw the round in play. @type {(scene: Scene, board: Board) => void} */
  function paceEnding(scene, board) {
    const sameRound = roundKey(scene) === roundKey(shown);
    if (!sameRound || !hasRound(scene) || scene.table.phase !== "done" || scene.round.void) {
      pace([]);
    } else if (shown?.table.phase !== "done") {
      pace(isMotionReduced() ? [] : board.revealPauses(scene.round));
    }
  }

  function update() {
    if (!room.view) return;
    const { table, you } = room.view;
    const game = table.round?.game ?? table.game;
    if (!boards.has(game)) fetchGame(game);
    const board = boards.get(game);
    if (!board) return;

    const { round } = table;
    const me = round?.players.find((player) => player.member === you.member) ?? null;
    const now = room.serverNow();
    const scene = { table, you, round, me, now, unrevealed: 0, tv: false };
    paceEnding(scene, board);
    scene.unrevealed = pauses.length;
    const before = shown;
    shown = scene;
    draw(scene, board);
    // Measuring makes the browser lay the page out, which it does anyway for the next frame.
    requestAnimationFrame(board.fit);
    fillPodium(room, scene);
    afterDraw?.(scene);
    if (before) perform(cuesBetween(before, scene, board));
    updateStyles();
  }

  setInterval(() => {
    const seconds = shown && secondsLeft(shown, room.serverNow());
    if (shown && seconds !== null && seconds !== lastSeconds) {
      setClocks(shown, seconds);
      perform(clockCues(shown, seconds));
    }
    lastSeconds = seconds;
  }, CLOCK_MS);
  // A banner, a larger font or a style sheet that comes late changes the room without a drawing.
  new ResizeObserver(() => boards.get(shown?.round?.game ?? "")?.fit()).observe(part("board"));
  room.on("view", update);
  showTalk(room);
  return update;
}
