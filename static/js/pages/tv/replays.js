/** While the featured table rests, the TV replays the best round that it has not replayed yet. */

import { chancesElement, curveElement, turningPoint } from "../../features/replay/curve.js";
import { chancesByFrame, sceneOf } from "../../features/replay/replay.js";
import { DRAMAS } from "../../games/dramas.js";
import { NARRATORS } from "../../games/narrators.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { page } from "../../lib/page.js";
import { askServer } from "../../net/ask-server.js";
import { playerAt } from "../../shared/board/scene.js";
import { tableName } from "../../shared/room/words.js";

/**
 * @typedef {import("../../features/replay/replay.js").Replay & {chances: number[]}} Replay
 *   Only the play is kept, so that each frame has a chance.
 * @typedef {{table: number, number: number, rank: number, replay?: Replay | null}} Candidate
 *   Its `replay` is null while it is being fetched.
 * @typedef {{replay: Replay, step: number}} Showing `step` is a place in the replay's frames.
 */

const STEP_MS = { play: 1200, pass: 500, turning: 3000, last: 4000 };
/** With less time than this before the next deal, no replay begins. */
const SHORTEST_MS = 6000;
/** Between two replays the invitation has the screen. */
const REST_MS = 15000;
const CANDIDATES_KEPT = 8;
/** In this time a round loses as much worth as doubling its points gave it. */
const FADING_MS = 300000;

/** @type {(candidate: Candidate) => Promise<Replay>} */
async function fetchReplay({ table, number }) {
  /** @param {string} name */
  const ask = (name) => askServer(`/r/${page.code}/rounds/${number}/${name}.json?table=${table}`);
  const [{ record, frames }, analysis] = await Promise.all([ask("frames"), ask("analysis")]);
  const chances = chancesByFrame(frames, analysis.chances).flatMap((chance) => chance ?? []);
  return { record, frames: frames.slice(-chances.length), chances };
}

/**
 * Returns when each step that is shown ends. Where the whole round does not fit in the time, it
 * starts late, but always before the turning point.
 * @type {(replay: Replay, now: number, availableMs: number) => {step: number, until: number}[]}
 */
function timetable(replay, now, availableMs) {
  const [turning, last] = [turningPoint(replay.chances), replay.chances.length - 1];
  const lengths = replay.chances.map((_, step) => {
    if (step === last || step === turning) return step === last ? STEP_MS.last : STEP_MS.turning;
    return replay.frames[step].move?.cards ? STEP_MS.play : STEP_MS.pass;
  });
  /** @type {(from: number, to?: number) => number} */
  const lengthOf = (from, to) => lengths.slice(from, to).reduce((sum, ms) => sum + ms, 0);
  let first = 0;
  while (first < turning - 2 && lengthOf(first) > availableMs) first += 1;
  return lengths.map((_, step) => ({ step, until: now + lengthOf(first, step + 1) })).slice(first);
}

export function createReplays() {
  /** @type {Candidate[]} The best comes first. */
  let candidates = [];
  /** @type {Map<number, number>} The number of each table's latest round that has been noted. */
  const noted = new Map();
  /** @type {{replay: Replay, steps: ReturnType<typeof timetable>} | null} */
  let running = null;
  let restsUntil = 0;

  return {
    /** Fetches the best round, so that it is ready. One that cannot be fetched is left out. */
    prepare() {
      const [best] = candidates;
      if (!best || best.replay !== undefined) return;
      best.replay = null;
      fetchReplay(best).then(
        (replay) => Object.assign(best, { replay }),
        () => {
          candidates = candidates.filter((other) => other !== best);
        },
      );
    },

    /** @param {import("../../shared/board/scene.js").RoundScene} scene Settled. @param {number} now */
    note({ table, round }, now) {
      if (noted.get(table.number) === round.number) return;
      noted.set(table.number, round.number);
      const worth = round.void ? 0 : DRAMAS[round.game].replayWorth?.(round);
      if (!worth) return;
      candidates.push({ table: table.number, number: round.number, rank: worth + now / FADING_MS });
      candidates = candidates.sort((a, b) => b.rank - a.rank).slice(0, CANDIDATES_KEPT);
    },

    /**
     * Returns what to show now, if anything. Call it for as long as the screen is free.
     * @param {number} now
     * @param {number} availableMs Until play goes on, as far as that is known.
     * @returns {Showing | null}
     */
    showing(now, availableMs) {
      const [best] = candidates;
      if (!running && best?.replay && now >= restsUntil && availableMs >= SHORTEST_MS) {
        running = { replay: best.replay, steps: timetable(best.replay, now, availableMs) };
        candidates.shift();
      }
      const due = running?.steps.find(({ until }) => now < until);
      if (running && due) return { replay: running.replay, step: due.step };
      if (running) [running, restsUntil] = [null, now + REST_MS];
      return null;
    },

    stop() {
      [running, restsUntil] = [null, 0];
    },
  };
}

/** @param {Showing} showing @param {import("../../lib/protocol.js").Roster} roster */
export function replayElement({ replay: { record, frames, chances }, step }, { tables, members }) {
  const avatars = Object.fromEntries(members.map(({ id, avatar }) => [id, avatar]));
  const scene = sceneOf(record, frames[step], { seat: null, allHands: true, avatars });
  const [narrator, turning] = [NARRATORS[record.game], turningPoint(chances)];
  const sides = known(narrator.sides)(scene.round);
  const move = step >= turning && frames[turning].move;
  const which = [
    tables.length > 1 && tableName(record.table),
    format(gettext("Round %(number)s"), { number: record.number }),
  ];
  const soFar = chances.map((chance, frame) => (frame <= step ? chance : null));
  return h(
    "div",
    { class: "tv-replay replayed all-hands" },
    h(
      "div",
      { class: "replay-title" },
      h("h2", { class: "badge" }, gettext("Replay")),
      which.filter(Boolean).join(" · "),
    ),
    narrator.drawTable(scene),
    h(
      "div",
      { class: "replay-strip" },
      chancesElement(chances[step], sides),
      curveElement({ chances: soFar, at: step, marks: move ? [turning] : [], sides }),
      h(
        "p",
        { class: "turning-point" },
        scene.table.phase === "done"
          ? h("b", { class: "badge" }, narrator.board.verdict(scene))
          : move && [
              h("b", null, gettext("Turning point")),
              h("bdi", null, playerAt(scene.round, move.seat).name),
              " ",
              h("span", null, narrator.drawMove(move, scene.round)),
            ],
      ),
    ),
  );
}
