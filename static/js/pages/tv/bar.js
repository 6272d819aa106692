/** The line along the top of the TV. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { part, patch } from "../../lib/patch.js";
import { gameTitle } from "../../lib/rules-text.js";
import { muteButton } from "../../shared/board/mute.js";
import { isSoundAllowed } from "../../shared/board/sounds.js";
import { isChinese } from "../../shared/cards/names.js";
import { keyedButton } from "../../shared/controls/button.js";
import { postForm } from "../../shared/controls/forms.js";
import { timeLeftText } from "../../shared/room/match-time.js";
import { tableName } from "../../shared/room/words.js";
import {
  countdownText,
  dealText,
  isInFinal,
  joined,
  roomProgressText,
  running,
  tableProgressText,
  waitingMatchText,
} from "./match-text.js";

/**
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 * @typedef {import("../../lib/protocol.js").Table} Table
 * @typedef {import("../../features/tables/director.js").Reason} Reason
 */

/** Draws a button that names the other language, in that language. */
function languageButton() {
  const [language, label] = isChinese() ? ["en", "English"] : ["zh-hans", "中文"];
  const next = location.pathname + location.search;
  const change = () => postForm("/language/", { language, next });
  return keyedButton("language", label, change, { class: "button quiet language", lang: language });
}

/** @param {Reason | null} reason */
const reasonText = (reason) =>
  reason &&
  {
    pinned: gettext("The host's pick"),
    final: pgettext("match", "Final"),
    leader: gettext("The leader plays"),
    climax: gettext("Down to the wire"),
    stakes: gettext("High stakes"),
  }[reason];

/** @param {Roster} roster */
function roomText({ tables, members, match }) {
  const runningMatch = running(match);
  if (runningMatch) return roomProgressText(runningMatch);
  const [count, people] = [tables.length, members.filter(({ bot, table }) => !bot && table).length];
  return [
    format(ngettext("%(count)s table", "%(count)s tables", count), { count }),
    format(ngettext("%(count)s player", "%(count)s players", people), { count: people }),
  ].join(" · ");
}

/** @param {Roster} roster @param {Table | null} table The one on the stage. @param {number} now */
function statusText(roster, table, now) {
  const { match } = roster;
  if (match?.state === "break") return countdownText(match, now);
  const waiting = waitingMatchText(match);
  if (waiting || !table) return waiting || (roster.tables.length > 1 && roomText(roster));
  if (isInFinal(match) && roster.tables.length > 1 && !table.real_cards) return dealText(table);
  if (match?.state === "playing" && !table.real_cards) return tableProgressText(table, match);
  return table.round && format(gettext("Round %(number)s"), table.round);
}

/**
 * @param {Roster} roster
 * @param {Table} table The featured one.
 * @param {{isOnStage: boolean, isHeld: boolean, reason: Reason | null, now: number}} shown
 */
export function drawBar(roster, table, { isOnStage, isHeld, reason, now }) {
  const isOneOfSeveral = roster.tables.length > 1;
  const isFinal = isInFinal(roster.match) && table.number === 1;
  // Beside a match's stage and the featured table, the room's title would be cut to a few letters.
  const isCrowded = isOnStage && isOneOfSeveral && running(roster.match) !== null;
  const names = [!isCrowded && roster.title, (!isOneOfSeveral || isHeld) && gameTitle(table)];
  const featured = [
    tableName(table.number),
    isFinal ? reasonText("final") : !isHeld && reasonText(reason),
  ];
  const timeLeft = timeLeftText(roster.match, now);
  const back = h("a", { class: "button quiet", href: location.pathname }, gettext("All tables"));
  patch(
    part("bar"),
    names.some(Boolean) && h("b", { class: "clipped" }, h("bdi", null, joined(names))),
    isOnStage && isOneOfSeveral && h("span", { class: "tv-featured" }, joined(featured)),
    h("span", { class: "tv-status" }, statusText(roster, isOnStage ? table : null, now)),
    timeLeft && h("span", { class: "time-left", role: "timer" }, timeLeft),
    isHeld && isOneOfSeveral && back,
    languageButton(),
    muteButton(!isSoundAllowed()),
  );
}
