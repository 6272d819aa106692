/** The way into the review from a round's replay. */

import { gettext } from "../../lib/i18n.js";
import { keyedButton } from "../../shared/controls/button.js";
import { openReview } from "./review.js";

/**
 * Draws the Review button. The review opens on the reader's seat, and offers the other people's.
 * @param {import("../../lib/protocol.js").RoundRecord & {table?: number}} record
 * @param {(frame: number) => void} showFrame
 */
export function reviewButton({ table = 1, number, players: everyone }, showFrame) {
  const code = location.pathname.split("/")[2];
  const reader = document.getElementById("round-alert")?.dataset.member;
  const players = everyone
    .filter((player) => !("bot" in player && player.bot))
    .sort((a, b) => Number(b.member === reader) - Number(a.member === reader));
  const open = () => openReview({ code, table, number, players, showFrame });
  return players.length > 0 && keyedButton("review", gettext("Review"), open, { class: "chip" });
}
