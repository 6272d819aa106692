/**
 * What the server says that this hand can make. The page knows no rule: it looks a pick up in the
 * server's list, which comes once a round and is brought up to date for each answer, and asks
 * about a pick that the list does not cover.
 */

import { actionOf, roundKey } from "../../shared/board/scene.js";

/**
 * @typedef {import("./types.js").RoundScene} RoundScene
 * @typedef {{faces: string, kind: string, refusal: string | null}} Combination
 */

/** @param {string[]} cards */
export const facesOf = (cards) => cards.map((card) => card[0]).join("");

/** @param {string} faces @param {string} face */
export const countOf = (faces, face) => faces.split(face).length - 1;

/** @param {string} whole @param {string} part */
export const holds = (whole, part) =>
  [...part].every((face) => countOf(part, face) <= countOf(whole, face));

/** @param {import("../../lib/wire.js").CombinationsMessage} answer @returns {Combination[]} */
const playsIn = (answer) =>
  answer.plays.flatMap(({ kind, refusal, faces }) =>
    Array.from(faces, (each) => ({ faces: each, kind, refusal })),
  );

/**
 * @param {import("../../net/room.js").Room} room
 * @param {() => void} redraw
 */
export function createCombinations(room, redraw) {
  /** The list is kept after its turn, because only its refusals go out of date. */
  let list = { round: "", step: "", covers: "", plays: /** @type {Combination[]} */ ([]) };
  /** The groups change only when cards are added, so the hand is not rearranged in mid-round. */
  let grouping = { round: "", size: 0, groups: /** @type {string[]} */ ([]) };
  /** @type {Map<string, Combination[] | null>} By step and pick; null while unanswered. */
  const judged = new Map();
  let askedAt = "";
  let judging = false;

  /** @param {RoundScene} scene @param {string[]} cards */
  const keyOf = (scene, cards) => `${scene.table.step} ${facesOf(cards)}`;

  /** @param {RoundScene} scene */
  const lacksGroups = (scene) =>
    grouping.round !== roundKey(scene) || scene.you.hand.length > grouping.size;

  /** @param {RoundScene} scene */
  async function fetchList(scene) {
    const [{ step }, round, answers] = [scene.table, roundKey(scene), !lacksGroups(scene)];
    askedAt = step;
    const answer = await room.send({ type: "combinations", step, answers }, { quiet: true });
    if (answer.type === "error") return;
    const plays = playsIn(answer);
    if (answers) {
      const isAnswer = (/** @type {Combination} */ { kind, faces }) =>
        plays.some((play) => play.kind === kind && play.faces === faces);
      const others = list.plays.filter((play) => !isAnswer(play));
      plays.push(...others.map((play) => ({ ...play, refusal: "another_kind" })));
    } else {
      grouping = { round, size: scene.you.hand.length, groups: answer.groups };
    }
    list = { round, step, covers: answer.covers, plays };
    redraw();
  }

  /**
   * Asks the server about one pick at a time, so that a swipe does not send a flood of questions.
   * @type {(scene: RoundScene, cards: string[]) => Promise<void>}
   */
  async function judge(scene, cards) {
    const [key, { step }] = [keyOf(scene, cards), scene.table];
    judging = true;
    judged.set(key, null);
    const answer = await room.send({ type: "combinations", step, cards }, { quiet: true });
    judging = false;
    if (answer.type !== "error") judged.set(key, playsIn(answer));
    redraw();
  }

  /** @param {RoundScene} scene @param {string[]} cards */
  const covers = (scene, cards) =>
    list.round === roundKey(scene) && holds(list.covers, facesOf(cards));

  return {
    covers,

    /** @param {RoundScene} scene */
    groups: (scene) => (grouping.round === roundKey(scene) ? grouping.groups : []),

    /**
     * The plays worth picking now. Until this turn's list has come, which takes a while on a slow
     * line, those that look like the play to beat will do.
     * @param {RoundScene} scene
     */
    wanted(scene) {
      if (list.round !== roundKey(scene)) return [];
      const [hand, { last }] = [facesOf(scene.you.hand), scene.round];
      const held = list.plays.filter((play) => holds(hand, play.faces));
      if (!last || !actionOf(scene, "play")) return held;
      if (list.step === scene.table.step) return held.filter((play) => !play.refusal);
      return held.filter(
        ({ kind, faces }) => kind === last.kind && faces.length === last.cards.length,
      );
    },

    /**
     * Returns every play that the cards can be, or null until the server has answered.
     * @param {RoundScene} scene
     * @param {string[]} cards
     */
    readings(scene, cards) {
      if (!covers(scene, cards)) return judged.get(keyOf(scene, cards)) ?? null;
      const faces = facesOf(cards);
      const found = list.plays.filter(
        (play) => play.faces.length === faces.length && holds(faces, play.faces),
      );
      if (list.step === scene.table.step || found.length === 0) return found;
      return scene.round.last ? null : found.map((play) => ({ ...play, refusal: null }));
    },

    /** Asks for what the scene and the pick need. @param {RoundScene} scene @param {string[]} picked */
    refresh(scene, picked) {
      const choosing = actionOf(scene, "play") && scene.you.can_beat;
      if (!choosing) judged.clear();
      if (scene.table.paused) askedAt = "";
      else if (
        ((choosing && scene.round.last) || lacksGroups(scene)) &&
        askedAt !== scene.table.step
      )
        fetchList(scene);
      const unknown = picked.length > 0 && !covers(scene, picked);
      if (choosing && unknown && !judging && !judged.has(keyOf(scene, picked)))
        judge(scene, picked);
    },
  };
}
