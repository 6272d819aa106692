/**
 * Stands in for a room, so that the table's own hand and buttons can play on from an ended round.
 * The server keeps nothing of such a game, and is sent all of its moves each time.
 *
 * @import {Frame} from "../../features/replay/replay.js"
 * @import {Action, Move, RoundRecord} from "../../lib/protocol.js"
 * @import {RoundScene} from "../../shared/board/scene.js"
 *
 * @typedef {object} Attempt
 * @property {number} number Counted from 1.
 * @property {number} index Of the frame that it began at.
 * @property {number} seat
 * @property {Move[]} moves By every seat since then, as far as they have been shown.
 * @property {Frame} frame
 * @property {Action[]} actions
 */

import { sceneOf } from "../../features/replay/replay.js";
import { known } from "../../lib/known.js";
import { toast } from "../../lib/toast.js";
import { askBot } from "./ask-bot.js";

/** Each of the bots' moves stays in view for this long, unless there are many. */
const PAUSE_MS = { each: 800, all: 2400 };

/**
 * @param {RoundRecord} record
 * @param {Record<string, number>} avatars
 * @param {() => void} onChange
 */
export function createRetryRoom(record, avatars, onChange) {
  /** @type {Attempt | null} */
  let attempt = null;
  let attempts = 0;

  /** @returns {RoundScene} */
  function scene() {
    const { number, seat, moves, frame, actions } = known(attempt);
    const { table, you, ...rest } = sceneOf(record, frame, { seat, allHands: false, avatars });
    // The controls tell rounds apart by their table's number, and turns by their step.
    const step = `${number}.${moves.length}`;
    return { ...rest, table: { ...table, number, step }, you: { ...you, actions } };
  }

  /** @type {(asked: Attempt, command?: object) => Promise<any>} */
  const ask = ({ index, seat, moves }, command) =>
    askBot("retry.json", { index, seat, moves, command }).catch(({ message }) => ({
      type: "error",
      code: "unanswered",
      message,
    }));

  /**
   * Shows the first frame at once and the others in turn, for as long as the attempt lasts.
   * @type {(shown: Attempt, answer: {frames: Frame[], actions: Action[]}) => Promise<void>}
   */
  async function show(shown, { frames, actions }) {
    const pause = Math.min(PAUSE_MS.each, PAUSE_MS.all / frames.length);
    for (const [place, frame] of frames.entries()) {
      if (place > 0) await new Promise((resume) => setTimeout(resume, pause));
      if (shown !== attempt) return;
      shown.moves.push(known(frame.move));
      Object.assign(shown, { frame, actions: place === frames.length - 1 ? actions : [] });
      onChange();
    }
  }

  const room = {
    get view() {
      return attempt && scene();
    },
    /** @param {string} type */
    can: (type) => attempt?.actions.some((action) => action.type === type) ?? false,
    serverNow: () => 0,
    // No turn ends here while the player is choosing, so there is nothing to tell of.
    on: () => () => {},
    /** @type {(command: object, options?: {quiet?: boolean}) => Promise<object>} */
    async send(command, { quiet = false } = {}) {
      const asked = attempt;
      if (!asked) return { type: "error", code: "stale" };
      const answer = await ask(asked, command);
      if (answer.frames) show(asked, answer);
      if (answer.type === "error" && !quiet) toast(answer.message, { kind: "error" });
      return answer;
    },
  };

  return {
    room: /** @type {import("../../net/room.js").Room} */ (/** @type {unknown} */ (room)),
    scene,
    attempt: () => attempt,

    /** @type {(frame: Frame, index: number, seat: number) => Promise<void>} */
    async start(frame, index, seat) {
      /** @type {Attempt} */
      const fresh = { number: ++attempts, index, seat, moves: [], frame, actions: [] };
      const answer = await ask(fresh);
      if (answer.type === "error") return void toast(answer.message, { kind: "error" });
      attempt = fresh;
      if (answer.frames.length > 0) return void show(fresh, answer);
      fresh.actions = answer.actions;
      onChange();
    },

    stop() {
      attempt = null;
      onChange();
    },
  };
}
