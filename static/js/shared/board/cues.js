/**
 * Compares a scene with the one before, and lists what to sound, say or flash, in any game.
 *
 * @typedef {"chain" | "plane" | "bomb" | "rocket" | "spring"} Moment A look in css/effects.css, and a sound.
 *
 * @typedef {object} Cue
 * @property {string} [text] For screen readers.
 * @property {string} [speech] Said aloud.
 * @property {number} [voice] The seat that says it. Neighbours have voices of different pitch.
 * @property {import("./sounds.js").SoundName} [sound]
 * @property {{from: string, play: string}} [travel] Selectors for a hand and the cards that left it.
 * @property {number[]} [buzz] A vibration: milliseconds on and off.
 * @property {{look: Moment | "banner", text: string}} [effect] Flashed over the table.
 */

import { format, gettext } from "../../lib/i18n.js";
import { isOnAuto } from "../../lib/members.js";
import { signed } from "../../lib/points.js";
import { URGENT_SECONDS } from "./clock.js";
import { hasRound, inPlay, isAwaited, isSettled, roundKey } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene */
export const isMyMove = (scene) =>
  isAwaited(scene, scene.me) && !scene.table.paused && !scene.me?.left && !isOnAuto(scene);

/** @param {import("./scene.js").RoundScene} scene @param {string} verdict @returns {Cue} */
function endingCue(scene, verdict) {
  const points = scene.round.players.map(
    (player) => `${player.name} ${signed(player.points ?? 0)}`,
  );
  const lost = (scene.me?.points ?? 0) < 0;
  return {
    text: `${verdict}. ${points.join(", ")}`,
    speech: verdict,
    sound: lost ? "lose" : "win",
  };
}

/**
 * @param {Scene} before
 * @param {Scene} after
 * @param {import("./game-types.js").Board} board
 * @returns {Cue[]}
 */
export function cuesBetween(before, after, board) {
  if (!hasRound(after)) return [];
  /** @type {Cue[]} */
  const cues = after.table.podium_shown && !before.table.podium_shown ? [{ sound: "win" }] : [];
  const { number } = after.round;
  const sameRound = hasRound(before) && roundKey(before) === roundKey(after);
  if (sameRound && !after.round.void) cues.push(...board.cues(before, after));
  if (!sameRound && inPlay(after)) {
    cues.push({ text: format(gettext("Round %(number)s"), { number }), sound: "deal" });
  }
  if (sameRound && isSettled(after) && !isSettled(before) && !after.round.void) {
    cues.push(endingCue(after, board.verdict(after)));
  }
  if (isMyMove(after) && (!isMyMove(before) || before.table.step !== after.table.step)) {
    cues.push({ text: gettext("Your turn"), sound: "turn", buzz: [60, 60, 60] });
  }
  return cues;
}

/** @param {Scene} scene @param {number} seconds @returns {Cue[]} */
export function clockCues(scene, seconds) {
  if (!isMyMove(scene) || seconds === 0 || seconds > URGENT_SECONDS) return [];
  if (seconds < URGENT_SECONDS) return [{ sound: "tick" }];
  return [{ sound: "tick", buzz: [120], text: gettext("Time is nearly up") }];
}
