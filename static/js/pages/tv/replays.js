/** While the featured table rests, the TV replays the best round that it has not replayed yet. */

import { chancesElement, turningPoint } from "../../features/replay/chances.js";
import { factsAt, moveAt, seatsAt, verdictAt } from "../../features/replay/frame.js";
import { fetchAnalysedReplay } from "../../features/replay/replay.js";
import { DRAMAS } from "../../games/dramas.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { cardRow } from "../../shared/cards/card.js";
import { tableName } from "../../shared/room/words.js";

/**
 * @typedef {Awaited<ReturnType<typeof fetchAnalysedReplay>>} Replay
 * @typedef {{table: number, number: number, rank: number, replay?: Replay | null}} Candidate
 *   Its `replay` is null while it is being fetched.
 * @typedef {{replay: Replay, step: number}} Showing `step` is a place in the replay's `chances`.
 */

const STEP_MS = { play: 1200, pass: 500, turning: 3000, last: 4000 };
/** With less time than this before the next deal, no replay begins. */
const SHORTEST_MS = 6000;
/** Between two replays the invitation has the screen. */
const REST_MS = 15000;
const CANDIDATES_KEPT = 8;
/** In this time a round loses as much worth as doubling its points gave it. */
const FADING_MS = 300000;

/** @type {(replay: Replay, step: number) => number} */
const frameOf = ({ frames, chances }, step) => frames.length - chances.length + step;

/**
 * Returns when each step that is shown ends. Where the whole round does not fit in the time, it
 * starts late, but always before the turning point.
 * @type {(replay: Replay, now: number, availableMs: number) => {step: number, until: number}[]}
 */
function timetable(replay, now, availableMs) {
  const [turning, last] = [turningPoint(replay.chances), replay.chances.length - 1];
  const lengths = replay.chances.map((_, step) => {
    if (step === last || step === turning) return step === last ? STEP_MS.last : STEP_MS.turning;
    return replay.frames[frameOf(replay, step)].move?.cards ? STEP_MS.play : STEP_MS.pass;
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
      fetchAnalysedReplay(page.code, best.table, best.number).then(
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
export function replayElement({ replay, step }, { tables, members }) {
  const [{ record, chances, frames }, index] = [replay, frameOf(replay, step)];
  const { round } = frames[index];
  const { sideName, chanceSides = [] } = DRAMAS[record.game];
  const sides = chanceSides.map((side) => sideName(round, side));
  const turning = turningPoint(chances);
  const { move } = frames[frameOf(replay, turning)];
  const which = [
    tables.length > 1 && tableName(record.table),
    format(gettext("Round %(number)s"), { number: record.number }),
  ];
  return h(
    "div",
    { class: `felt tv-replay of-${round.players.length}` },
    h(
      "div",
      { class: "replay-facts" },
      h("h2", { class: "badge" }, gettext("Replay")),
      h("span", null, which.filter(Boolean).join(" · ")),
      factsAt(replay, index),
    ),
    h("ul", { class: "replay-seats" }, seatsAt(replay, index, members)),
    h(
      "div",
      { class: "replay-aside" },
      chancesElement(chances, step, sides),
      step >= turning &&
        h(
          "p",
          { class: "turning-point" },
          h("b", null, gettext("Turning point")),
          moveAt(replay, frameOf(replay, turning)),
          move?.cards && h("span", { class: "turning-cards" }, cardRow(move.cards)),
        ),
      h("p", { class: "replay-caption" }, verdictAt(replay, index)),
    ),
  );
}
