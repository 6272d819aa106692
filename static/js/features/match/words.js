/** A match in words, as one phone sees it. */

import { format, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { timedDealText } from "../../shared/room/match-time.js";
import { listText, ordinal } from "../../shared/room/words.js";

/**
 * @typedef {import("../../lib/protocol.js").Table} Table
 * @typedef {NonNullable<Table["match"]>} Match
 * @typedef {import("../../lib/protocol.js").OwnStanding} OwnStanding
 */

const COMPANIONS_NAMED = 3;

/**
 * Returns a text such as "Stage 2 of 4, deal 1 of 3".
 * @type {(table: Table, match: Match) => string}
 */
export function progressText(table, match) {
  const { state, stage, stages, played } = match;
  if (state === "waiting") return gettext("A match begins after the rounds in play");
  if (state === "over") return gettext("The match is over");
  if (state === "break") return format(gettext("Stage %(stage)s of %(stages)s is over"), match);
  const ended = table.phase === "done" && !table.round?.void;
  const deal = Math.max(1, Math.min(match.deals ?? Infinity, played + (ended ? 0 : 1)));
  const values = { ...match, deal };
  const isFinal = match.final && stage === stages && table.number === 1;
  if (match.deals === null) {
    const stageText = stages > 1 && format(gettext("Stage %(stage)s of %(stages)s"), match);
    const parts = [isFinal ? pgettext("match", "Final") : stageText, timedDealText(match, deal)];
    return parts.filter(Boolean).join(" · ");
  }
  if (stages === 1) return format(gettext("Deal %(deal)s of %(deals)s"), values);
  if (isFinal) {
    return format(gettext("The final, deal %(deal)s of %(deals)s"), values);
  }
  return format(gettext("Stage %(stage)s of %(stages)s, deal %(deal)s of %(deals)s"), values);
}

/** Returns a text such as "You are 5th, 4 behind 4th". @type {(match: Match, own: OwnStanding | null) => string | null} */
export function standingText({ state, final, stage, stages }, own) {
  if (!own?.place) return null;
  const values = { ...own, place: ordinal(own.place), ahead: ordinal(own.ahead ?? 0) };
  if (state === "over") return format(gettext("You came %(place)s of %(of)s"), values);
  if (own.behind === null) return format(gettext("You are %(place)s of %(of)s"), values);
  if (own.behind > 0 && own.average !== null && !(final && stage === stages)) {
    return format(gettext("You are %(place)s, %(behind)s per deal behind %(ahead)s"), values);
  }
  return own.behind === 0
    ? format(gettext("You are %(place)s, level with %(ahead)s"), values)
    : format(gettext("You are %(place)s, %(behind)s behind %(ahead)s"), values);
}

/** @param {NonNullable<OwnStanding["next"]>} next */
function nextTableText({ table, with: names, bots }) {
  const count = format(ngettext("%(bots)s bot", "%(bots)s bots", bots), { bots });
  const others = listText(bots > 0 ? [...names, count] : names, COMPANIONS_NAMED);
  return format(gettext("Next: table %(table)s, with %(others)s."), { table, others });
}

/**
 * Says where an entrant plays next. Returns null while they have their table, and outside a match.
 * @param {import("../../shared/board/scene.js").Scene} scene
 * @returns {string | null}
 */
export function matchStatus({ table, you, unrevealed }) {
  const { match } = table;
  if (!match || !matchIsOn(table) || table.real_cards || you.table === null || unrevealed > 0) {
    return null;
  }
  if (you.match?.next) {
    const me = String(you.member);
    return [
      match.draw?.through.includes(me) && gettext("You won the draw for the final."),
      match.draw?.out.includes(me) && gettext("You lost the draw for the final."),
      nextTableText(you.match.next),
    ]
      .filter(Boolean)
      .join("\n");
  }
  if (you.seat !== null) return null;
  return match.stage < match.stages
    ? gettext("You join at the next stage.")
    : gettext("You can play once the match is over.");
}

/**
 * Says how much of the viewer's last round was their cards and how much their play. Returns null
 * until the figures have come, and where no match is ranked by skill.
 * @param {import("../../shared/board/scene.js").Scene} scene
 * @returns {string | null}
 */
export function skillText({ table, you, unrevealed }) {
  const own = table.round?.players.find(({ member }) => member === you.member);
  if (!own?.figures || own.points === null || unrevealed > 0) return null;
  const { par, skill, rest } = own.figures;
  return format(
    gettext("%(points)s: your cards %(par)s, your play %(skill)s, the others' play %(rest)s"),
    { points: signed(own.points), par: signed(par), skill: signed(skill), rest: signed(rest) },
  );
}
