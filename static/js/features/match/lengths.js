/** How long a match is, in the words that a host would use. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";

/** @typedef {{stages: number, deals: number}} Length */

// A stage this long lets luck even out a little, and still lets people meet many others.
const STAGE_SECONDS = 12 * 60;
const USUAL_BREAK_SECONDS = 15;

/**
 * Lists a match's lengths, shortest first. People who fit at one table need no stages.
 * @type {(game: string, oneTable: boolean) => {usual: Length, all: Length[]}}
 */
export function offeredLengths(game, oneTable) {
  const deals = Math.round(STAGE_SECONDS / (games[game].round_seconds + USUAL_BREAK_SECONDS));
  const inOneStage = (/** @type {number} */ times) => ({ stages: 1, deals: deals * times });
  const all = oneTable
    ? [1, 2, 4].map(inOneStage)
    : [inOneStage(2), ...[2, 4, 6].map((stages) => ({ stages, deals }))];
  return { usual: all[oneTable ? 1 : 2], all };
}

/** Returns a text such as "45 minutes" or "2 hours". @param {number} minutes */
export function minutesText(minutes) {
  const hours = minutes / 60;
  return Number.isInteger(hours)
    ? format(ngettext("%(hours)s hour", "%(hours)s hours", hours), { hours })
    : format(ngettext("%(minutes)s minute", "%(minutes)s minutes", minutes), { minutes });
}

/**
 * Returns a text such as "45 minutes", "6 deals" or "4 stages of 3 deals".
 * @param {{stages: number, deals: number | null, minutes?: number | null}} length
 */
export function lengthText({ stages, deals, minutes }) {
  if (deals === null) return minutesText(minutes ?? 0);
  const inStage = format(ngettext("%(deals)s deal", "%(deals)s deals", deals), { deals });
  if (stages === 1) return inStage;
  return format(gettext("%(stages)s stages of %(deals)s"), { stages, deals: inStage });
}

/**
 * Returns a text such as "About 50 minutes".
 * @type {(length: Length, game: string, breakSeconds: number) => string}
 */
export function durationText({ stages, deals }, game, breakSeconds) {
  const exact = (stages * deals * (games[game].round_seconds + breakSeconds)) / 60;
  if (exact >= 105) {
    return format(gettext("About %(hours)s hours"), { hours: Math.round(exact / 30) / 2 });
  }
  const minutes = exact < 15 ? Math.ceil(exact) : Math.round(exact / 5) * 5;
  const text = ngettext("About %(minutes)s minute", "About %(minutes)s minutes", minutes);
  return format(text, { minutes });
}
