/**
 * An ended round, to be shown again with every hand open.
 *
 * @typedef {import("../../games/narrator.js").Frame} Frame
 * @typedef {{record: import("../../lib/protocol.js").RoundRecord, frames: Frame[]}} Recording
 *   As the server gives it.
 * @typedef {Recording & {narrator: import("../../games/narrator.js").Narrator}} Replay
 */

import { loadNarrator, withRecord } from "../../games/narrator.js";
import { askServer } from "../../net/ask-server.js";

/** @param {Recording} recording @returns {Promise<Replay>} */
export const replayOf = async ({ record, frames }) => ({
  record,
  frames: frames.map((frame) => withRecord(frame, record)),
  narrator: await loadNarrator(record.game),
});

/**
 * Rejects for a round in play, of which the server tells nothing.
 * @param {string} code
 * @param {number} table
 * @param {number} number
 * @returns {Promise<Replay & {chances: number[]}>} With the chance that the lead's side wins, for
 *   each frame from the one before the first play to the last.
 */
export async function fetchAnalysedReplay(code, table, number) {
  /** @param {string} name */
  const ask = (name) => askServer(`/r/${code}/rounds/${number}/${name}.json?table=${table}`);
  const [recording, analysis] = await Promise.all([ask("frames"), ask("analysis")]);
  const replay = await replayOf(recording);
  /** @type {number[]} */
  const chances = [];
  let turns = 0;
  for (const { move } of replay.frames) {
    const isTurn = move?.type === "play" || move?.type === "pass";
    if (isTurn && turns === 0) chances.push(analysis.chances[0]);
    if (isTurn) turns += 1;
    if (turns > 0) chances.push(analysis.chances[turns]);
  }
  return { ...replay, chances };
}
