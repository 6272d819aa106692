/** How far a match is, in words for the whole room. */

import { format, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { timedDealText } from "../../shared/room/match-time.js";

/** @typedef {import("../../lib/protocol.js").MatchOutline} MatchOutline */
/** @typedef {import("../../lib/protocol.js").Table} Table */

/** With more tables than this still playing, they are counted and not named. */
const MOST_NAMED = 5;

/** @template {MatchOutline} Match @param {Match | null | undefined} match */
export const running = (match) =>
  match?.state === "playing" || match?.state === "break" ? match : null;

/** @param {MatchOutline | null} match */
export const isInFinal = (match) =>
  match?.state === "playing" && match.final && match.stage === match.stages;

/** @param {MatchOutline} match @param {number} stage */
function stageText({ stages, final }, stage) {
  if (final && stage === stages) return pgettext("match", "Final");
  return stages > 1 && format(gettext("Stage %(stage)s of %(stages)s"), { stage, stages });
}

/** @param {(string | false | null)[]} parts */
export const joined = (parts) => parts.filter(Boolean).join(" · ");

/** @param {import("../../lib/protocol.js").Match} match */
export function roomProgressText(match) {
  const playing = match.tables.filter((table) => table.playing).map(({ number }) => number);
  const count = playing.length;
  const named = count <= MOST_NAMED && count < match.tables.length;
  const tables = named
    ? ngettext("Waiting for table %(numbers)s", "Waiting for tables %(numbers)s", count)
    : ngettext("%(count)s table playing", "%(count)s tables playing", count);
  const filled = format(tables, { count, numbers: playing.join(", ") });
  return joined([stageText(match, match.stage), count > 0 && filled]);
}

/**
 * Names the deal that is on the table. `played` counts it only once it has ended.
 * @param {Table} table
 */
export function dealText({ match, phase }) {
  if (match?.state !== "playing") return "";
  const deal = Math.max(1, match.played + (phase === "done" ? 0 : 1));
  if (match.deals === null) return timedDealText(match, deal);
  return format(gettext("Deal %(deal)s/%(deals)s"), { deal, deals: match.deals });
}

/** @param {Table} table @param {MatchOutline} match */
export const tableProgressText = (table, match) =>
  joined([stageText(match, match.stage), dealText(table)]);

/** Returns the words for a match that waits to begin, or false. @param {MatchOutline | null} match */
export const waitingMatchText = (match) =>
  match?.state === "waiting" && gettext("A match begins after the rounds in play");

/** Says what comes after a break, and when. @param {MatchOutline & {next_at: number | null}} match @param {number} now */
export function countdownText(match, now) {
  const next =
    (match.state === "break" && stageText(match, match.stage + 1)) || gettext("Next round");
  if (match.next_at === null) return next;
  const seconds = Math.max(0, Math.ceil((match.next_at - now) / 1000));
  return format(gettext("%(next)s starts in %(seconds)s s"), { next, seconds });
}
