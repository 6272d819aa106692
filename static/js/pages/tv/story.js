/** The evening's story in short lines. Each function here is pure, and reads only the roster. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { leaderboard, matchLeaderboard } from "../../shared/board/leaderboard.js";
import { listText } from "../../shared/room/words.js";
import { isInFinal, running } from "./match-text.js";

/**
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {{text: string, weight: number}} Line The heavier is told first.
 * @typedef {{score: number, wins: number, streak: number, lowest: number}} Run One person's so far.
 *
 * @typedef {object} Story What has to be remembered from one roster to the next.
 * @property {number | null} match The match that it is of, or null for the evening.
 * @property {string | null} leader The latest who was first alone.
 * @property {Map<string, Run>} runs
 */

export const WEIGHTS = { table: 1, streak: 2, comeback: 3, leader: 4 };
const STREAK = 3;
/** A comeback is from the lowest third to this place or better, past at least this many places. */
const COMEBACK = { to: 3, places: 3 };

/** @param {Roster} roster */
export const entriesOf = (roster) =>
  (running(roster.match) ? matchLeaderboard : leaderboard)(roster);

/** @param {number} score */
const pointsText = (score) =>
  format(ngettext("%(score)s pt", "%(score)s pts", Math.ceil(score)), {
    score: Number(score.toFixed(1)),
  });

/**
 * @param {Story | null} before Null for the first roster, of which nothing is news.
 * @param {Roster} roster
 * @returns {{story: Story, lines: Line[]}}
 */
export function tell(before, roster) {
  const match = running(roster.match)?.number ?? null;
  const known = before?.match === match ? before : null;
  const entries = entriesOf(roster);
  const placed = entries.filter(({ place }) => place);
  const [first, second] = placed;
  const leader = second && second.place !== 1 ? first.person.id : null;
  /** @type {Line[]} */
  const lines = [];
  /** @type {Story["runs"]} */
  const runs = new Map();

  for (const { person, place } of entries) {
    const { id, name, score, wins } = person;
    const earlier = known?.runs.get(id) ?? { score, wins, streak: 0, lowest: 0 };
    const hasWon = wins > earlier.wins;
    const streak = hasWon ? earlier.streak + 1 : score < earlier.score ? 0 : earlier.streak;
    const from = earlier.lowest;
    const isBack =
      place !== null &&
      place <= COMEBACK.to &&
      from > (2 * placed.length) / 3 &&
      (from - place >= COMEBACK.places || id === leader);
    if (isBack) {
      const text = gettext("What a comeback: %(name)s climbs from place %(from)s to %(place)s");
      lines.push({ text: format(text, { name, from, place }), weight: WEIGHTS.comeback });
    } else if (hasWon && streak >= STREAK) {
      const text = gettext("%(name)s has won %(count)s rounds in a row");
      lines.push({ text: format(text, { name, count: streak }), weight: WEIGHTS.streak });
    }
    const lowest = place === null || isBack ? 0 : Math.max(from, place);
    runs.set(id, { score, wins, streak: place === null ? 0 : streak, lowest });
  }
  if (known && leader && leader !== known.leader) {
    const text = format(gettext("%(name)s takes the lead"), first.person);
    lines.push({ text, weight: WEIGHTS.leader });
  }
  const latestLeader = leader ?? (placed.length > 0 ? known?.leader : null) ?? null;
  return { story: { match, leader: latestLeader, runs }, lines };
}

/**
 * Says what a table's last deal must bring: the match, or the last seat in its final.
 * @type {(roster: Roster, table: import("../../lib/protocol.js").Table) => string | null}
 */
function lastDealText(roster, { number, match, seats, members, wait }) {
  if (match?.state !== "playing" || wait?.awaited === "stage") return null;
  const isLast = match.last_deal || match.played + 1 === match.deals;
  const isForFinal = match.final && match.stage + 1 === match.stages;
  const decides = match.stage === match.stages && (!match.final || number === 1);
  if (!isLast || !(isForFinal || decides)) return null;
  const entries = entriesOf(roster).filter(({ place }) => place);
  const [ahead, chaser] = entries.slice(isForFinal ? seats - 1 : 0);
  const playsHere = members.some(({ id, seat }) => id === chaser?.person.id && seat !== null);
  // Places and averages are not points that a deal could bring.
  const isInPoints =
    match.final && decides ? chaser?.isFinalist : match.scoring !== "places" && match.deals;
  if (!playsHere || !isInPoints) {
    return isForFinal ? gettext("The last deal before the final") : gettext("The last deal");
  }
  const gap = ahead.score - chaser.score;
  const names = { name: chaser.person.name, other: ahead.person.name, gap: pointsText(gap) };
  if (gap === 0) return format(gettext("Last deal: %(other)s and %(name)s are level"), names);
  const text = isForFinal
    ? gettext("Last deal: %(name)s must gain over %(gap)s on %(other)s to reach the final")
    : gettext("Last deal: %(name)s must gain over %(gap)s on %(other)s to win");
  return format(text, names);
}

/** Names those whom a draw has put into the final. @param {Roster} roster */
function drawText({ match, members }) {
  const names = members.filter(({ id }) => match?.draw?.through.includes(id)).map((it) => it.name);
  const text = gettext("Through by a draw: %(names)s");
  return names.length > 0 ? format(text, { names: listText(names) }) : null;
}

/**
 * Says how things stand, for when there is no news.
 * @type {(roster: Roster, table: import("../../lib/protocol.js").Table) => string | null}
 */
export function standingText(roster, table) {
  const special = roster.match?.state === "break" ? drawText(roster) : lastDealText(roster, table);
  const [first, second] = entriesOf(roster).filter(({ place }) => place);
  if (special || !second) return special;
  if (isInFinal(roster.match) && !first.isFinalist) {
    return gettext("The finalists start level: only the final's points count");
  }
  const names = { name: first.person.name, other: second.person.name };
  if (second.place === 1) return format(gettext("%(name)s and %(other)s share the lead"), names);
  const match = running(roster.match);
  const isInPoints = first.isFinalist || !match || (match.scoring !== "places" && match.deals);
  const gap = first.score - second.score;
  if (!isInPoints || gap <= 0) return format(gettext("%(name)s leads, ahead of %(other)s"), names);
  return format(gettext("%(name)s leads %(other)s by %(gap)s"), { ...names, gap: pointsText(gap) });
}
