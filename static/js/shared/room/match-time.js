/** A timed match's countdown, and the words for how it is ranked. Phones and the TV share them. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";

/** @typedef {import("../../lib/protocol.js").MatchOutline} MatchOutline */

/** Returns a text such as "12:05 left". @param {number} ms */
function leftText(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds <= 0) return gettext("Time is up");
  const minutes = Math.floor(seconds / 60);
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const ahead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return format(gettext("%(time)s left"), { time: `${ahead}:${two(seconds)}` });
}

/**
 * Says how long a timed match has left. Returns null for any other match, and once it is over.
 * @param {MatchOutline | null} match
 * @param {number} now The server's time.
 */
export const timeLeftText = (match, now) =>
  match?.ends_at && match.state !== "over"
    ? leftText(match.ends_at - (match.paused_at ?? now))
    : null;

/** Names a table's deal in a timed match. @type {(match: {last_deal: boolean}, deal: number) => string} */
export const timedDealText = ({ last_deal }, deal) =>
  last_deal ? gettext("Last deal") : format(gettext("Deal %(deal)s"), { deal });

/** @type {ReturnType<typeof setInterval> | undefined} */
let ticking;

/**
 * Draws the time that is left, and keeps it up to date between drawings. A page has one of these.
 * @type {(match: MatchOutline | null, serverNow: () => number) => HTMLElement | null}
 */
export function timeLeftElement(match, serverNow) {
  clearInterval(ticking);
  const text = timeLeftText(match, serverNow());
  if (text === null) return null;
  ticking = setInterval(() => {
    const [shown, next] = [document.querySelector(".time-left"), timeLeftText(match, serverNow())];
    if (shown && shown.textContent !== next) shown.textContent = next;
  }, 500);
  return h("span", { class: "time-left", role: "timer" }, text);
}

/**
 * Names the figure that ranks a timed match. Returns null where totals rank it.
 * @param {Pick<MatchOutline, "minutes" | "scoring"> | null} match
 */
export function averageName(match) {
  if (!match?.minutes || match.scoring === "places") return null;
  return match.scoring === "skill" ? gettext("Skill per deal") : gettext("Points per deal");
}
