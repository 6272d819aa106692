/** The host corrects a score. It is sent as a difference, so a round that ends meanwhile still counts. */

import { format, gettext } from "../../lib/i18n.js";
import { plain, signed } from "../../lib/points.js";
import { askForText } from "../../shared/controls/ask.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { watchRoster } from "../../shared/room/roster.js";

/** This must match the server's limit in docs/protocol.md. */
const MAX_SCORE = 1_000_000_000;

/**
 * @param {string} text The right total, or with a plus sign the points to add.
 * @param {number} shown The total that the field began with.
 * @returns {number | null} The points to add, or null if the text is no whole number.
 */
function differenceOf(text, shown) {
  // A Chinese keyboard types full-width digits, and the scoreboard shows a true minus sign.
  const typed = text
    .normalize("NFKC")
    .replace(/\s|,(?=\d{3}\b)/g, "")
    .replace(/^[−–—]/, "-");
  if (!/^[+-]?\d+$/.test(typed)) return null;
  return typed.startsWith("+") ? Number(typed) : Number(typed) - shown;
}

/** @type {(room: import("../../net/room.js").Room, member: import("../../lib/protocol.js").Former) => void} */
export function correctScore(room, member) {
  function scoreNow() {
    const { members = [], former = [] } = room.roster ?? {};
    return ([...members, ...former].find(({ id }) => id === member.id) ?? member).score;
  }
  /** @param {number} by */
  const isTooLarge = (by) => Math.max(Math.abs(by), Math.abs(scoreNow() + by)) > MAX_SCORE;

  /** @param {string} text */
  function preview(text) {
    const by = differenceOf(text, member.score);
    if (!by || isTooLarge(by)) return gettext("Type the right total, or +5 to add 5.");
    return format(gettext("%(by)s: from %(before)s to %(after)s"), {
      by: signed(by),
      before: plain(scoreNow()),
      after: plain(scoreNow() + by),
    });
  }

  /** @param {string} text */
  async function save(text) {
    const by = differenceOf(text, member.score);
    if (by === null) return gettext("Type a whole number, such as 12 or -3.");
    if (isTooLarge(by)) return gettext("That is too many points. A billion is the limit.");
    if (by === 0) return undefined;
    return (await room.send({ type: "adjust_score", member: member.id, by }, { quiet: true }))
      .message;
  }

  const stop = watchRoster(room, () => redraw());
  const redraw = askForText({
    title: gettext("Correct the score"),
    label: format(
      room.view && matchIsOn(room.view.table)
        ? gettext("The evening's points of %(name)s. The match's stay as they are.")
        : gettext("Points of %(name)s"),
      member,
    ),
    value: String(member.score),
    help: preview,
    save,
    onClose: stop,
  });
}
