/** How long a match is, in the words that a host would use. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";

const MINUTE_MS = 60_000;
const HALF_HOUR_MS = 30 * MINUTE_MS;
/** A time of day is offered only if it leaves this long to play. */
const SHORTEST_OFFER_MS = 10 * MINUTE_MS;

export const OFFERED_MINUTES = [15, 30, 60, 120];

/** Lists the next two times on the hour or the half hour, by the phone's time zone. @param {number} now */
export function offeredEnds(now) {
  const first = new Date(now + SHORTEST_OFFER_MS);
  first.setMinutes(first.getMinutes() < 30 ? 30 : 60, 0, 0);
  return [first.getTime(), first.getTime() + HALF_HOUR_MS];
}

/** Returns when a clock next shows a time such as "13:00". @type {(time: string, now: number) => number} */
export function nextTime(time, now) {
  const [hours, minutes] = time.split(":").map(Number);
  const next = new Date(now);
  next.setHours(hours, minutes, 0, 0);
  if (next.getTime() <= now) next.setDate(next.getDate() + 1);
  return next.getTime();
}

/** @type {(end: number, now: number) => number} */
export const minutesUntil = (end, now) => Math.round((end - now) / MINUTE_MS);

/** Returns a text such as "Until 1:00 PM". @param {number} end */
export function untilText(end) {
  const time = new Date(end).toLocaleTimeString(document.documentElement.lang, {
    hour: "numeric",
    minute: "2-digit",
  });
  return format(gettext("Until %(time)s"), { time });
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
 * @type {(length: {stages: number, deals: number}, game: string, breakSeconds: number) => string}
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
