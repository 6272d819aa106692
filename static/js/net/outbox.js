/** The commands that await their answers, and which of them may be sent again. */

import { gettext } from "../lib/i18n.js";

/**
 * @typedef {import("../lib/protocol.js").Command} Command
 * @typedef {Command & {id: string}} Numbered
 * @typedef {import("../lib/protocol.js").Answer} Answer
 * @typedef {{answer: Answer, resent: boolean}} Result
 */

// These have no step, but a second one changes nothing.
const HARMLESS_TWICE = [
  ..."sit stand leave withdraw_request rename auto cut hint moves transfer".split(" "),
  ..."set_pin set_avatar watch_hand share_hand join_audience predict feature_table".split(" "),
  "large_print",
];
// These have no step either, and are never sent twice.
const ONCE_ONLY = [
  ..."request_seat refuse_seat approve_seat emote claim_host hand_over remove readmit".split(" "),
  ..."configure add_bot pause lock podium set_score adjust_score reset_scores".split(" "),
  ..."seat_member seat_everyone add_table close_table set_title add_person".split(" "),
  ..."return say mute set_clock start_match end_match".split(" "),
];
/** Any other command carries the step, as every move of every game does. */
export const UNSTEPPED = [...HARMLESS_TWICE, ...ONCE_ONLY];
// A late move is refused because its step has passed. These could still act minutes later, so the
// page stops sending them after GIVE_UP_MS.
const EXPIRING = [...UNSTEPPED, "deal", "ready", "void"];

const SLOW_ANSWER_MS = 1500;
const GIVE_UP_MS = 10000;

/** @param {{send: (command: Numbered) => boolean, checkAlive: () => void}} link */
export function createOutbox(link) {
  /** @type {Map<string, {command: Numbered, sends: number, expiresAt: number,
   *   settle: (result: Result) => void}>} */
  const pending = new Map();
  /** @type {Map<string, Promise<Result>>} */
  const byContent = new Map();
  let lastId = 0;

  /** @type {(id: string, answer: Answer) => void} */
  function settle(id, answer) {
    const entry = pending.get(id);
    pending.delete(id);
    entry?.settle({ answer, resent: entry.sends > 1 });
  }

  /** @param {string} id */
  function giveUp(id) {
    const message = gettext("The table did not answer. Check whether it worked.");
    settle(id, { type: "error", id, code: "unanswered", message });
  }

  /** @param {Command} command */
  const mayRepeat = (command) => "step" in command || HARMLESS_TWICE.includes(command.type);

  return {
    settle,

    /** @type {(command: Command, step: string | undefined) => Promise<Result>} */
    post(bare, step) {
      const command = UNSTEPPED.includes(bare.type) ? bare : { step, ...bare };
      const content = JSON.stringify(command);
      const doubleTap = byContent.get(content);
      if (doubleTap) return doubleTap;

      const id = `c${++lastId}`;
      const expires = EXPIRING.includes(command.type);
      const expiresAt = expires ? Date.now() + GIVE_UP_MS : Infinity;
      /** @type {Promise<Result>} */
      const result = new Promise((resolve) => {
        const entry = { command: { ...command, id }, sends: 0, expiresAt, settle: resolve };
        pending.set(id, entry);
        if (link.send(entry.command)) entry.sends++;
      });
      if (mayRepeat(command)) byContent.set(content, result);
      result.then(() => byContent.delete(content));
      setTimeout(() => pending.has(id) && link.checkAlive(), SLOW_ANSWER_MS);
      if (expires) setTimeout(() => giveUp(id), GIVE_UP_MS);
      return result;
    },

    /** On a new connection. */
    flush() {
      for (const [id, entry] of pending) {
        const due = entry.sends === 0 || mayRepeat(entry.command);
        // A locked phone's timers stand still, so the one for giving up may not have fired.
        if (Date.now() > entry.expiresAt) giveUp(id);
        else if (due && link.send(entry.command)) entry.sends++;
      }
    },

    abandon() {
      for (const id of pending.keys()) giveUp(id);
    },
  };
}
