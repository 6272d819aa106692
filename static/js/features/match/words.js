/** A match in words, as one phone sees it. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { inPlay } from "../../shared/board/scene.js";
import { hasPlayedStage, matchIsOn } from "../../shared/room/match-state.js";
import { listText } from "../../shared/room/words.js";

/**
 * @typedef {import("../../lib/protocol.js").Table} Table
 * @typedef {NonNullable<Table["match"]>} Match
 * @typedef {import("../../lib/protocol.js").OwnStanding} OwnStanding
 */

const COMPANIONS_NAMED = 3;

/** Writes a place as an ordinal, such as "5th". @param {number} place */
export function ordinal(place) {
  const ending = place % 100 > 10 && place % 100 < 14 ? 0 : place % 10;
  const special = [null, gettext("%(place)sst"), gettext("%(place)snd"), gettext("%(place)srd")];
  return format(special[ending] ?? gettext("%(place)sth"), { place });
}

/**
 * Returns a text such as "Stage 2 of 4, deal 1 of 3".
 * @type {(table: Table, match: Match) => string}
 */
export function progressText(table, match) {
  const { state, stage, stages, played } = match;
  if (state === "over") return gettext("The match is over");
  if (state === "break") return format(gettext("Stage %(stage)s of %(stages)s is over"), match);
  const ended = table.phase === "done" && !table.round?.void;
  const values = { ...match, deal: Math.max(1, Math.min(match.deals, played + (ended ? 0 : 1))) };
  if (stages === 1) return format(gettext("Deal %(deal)s of %(deals)s"), values);
  if (match.final && stage === stages && table.number === 1) {
    return format(gettext("The final, deal %(deal)s of %(deals)s"), values);
  }
  return format(gettext("Stage %(stage)s of %(stages)s, deal %(deal)s of %(deals)s"), values);
}

/**
 * Returns a text such as "You are 5th, 4 behind 4th".
 * @type {(match: Match, own: OwnStanding | null) => string | null}
 */
export function standingText({ state, stage, played }, own) {
  if (!own) return null;
  const values = { ...own, place: ordinal(own.place), ahead: ordinal(own.ahead ?? 0) };
  if (state === "over") return format(gettext("You came %(place)s of %(of)s"), values);
  if (stage === 1 && played === 0 && own.place === 1 && own.points === 0) return null;
  if (own.behind === null) return format(gettext("You are %(place)s of %(of)s"), values);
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
 * Says what an entrant is waiting for. Returns null while they play, and outside a match.
 * @param {import("../../shared/board/scene.js").Scene} scene
 * @returns {string | null}
 */
export function matchStatus(scene) {
  const { table, you, now } = scene;
  const { match } = table;
  if (!match || !matchIsOn(table) || table.real_cards || you.table === null) return null;
  if (scene.unrevealed > 0 || table.podium) return null;
  const seconds = match.next_at && Math.max(0, Math.ceil((match.next_at - now) / 1000));
  if (match.state === "break") {
    const starts = gettext("Stage %(stage)s starts in %(seconds)s s.");
    return [
      you.match?.next ? nextTableText(you.match.next) : gettext("You join at the next stage."),
      seconds !== null && format(starts, { stage: match.stage + 1, seconds }),
    ]
      .filter(Boolean)
      .join("\n");
  }
  if (you.seat === null) {
    return match.stage < match.stages
      ? gettext("You join at the next stage.")
      : gettext("You can play once the match is over.");
  }
  if (inPlay(scene)) return null;
  if (hasPlayedStage(table)) return gettext("Your table has finished. Waiting for the others…");
  return seconds === null ? null : format(gettext("Next deal in %(seconds)s s."), { seconds });
}
