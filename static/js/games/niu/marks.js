/** What marks out the banker and the stakes. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tag } from "../../shared/board/people.js";
import { betText, grabText } from "./words.js";

/** @type {import("../../shared/room/avatar.js").Hat} */
const HORNS = [
  ["#fbf4e4", "M16 22C4 22 0 12 4 0C7 9 11 12 19 14zM32 22C44 22 48 12 44 0C41 9 37 12 29 14z"],
  ["#f0c873", "M12 17Q24 9 36 17V23Q24 16 12 23z"],
];

/** @type {import("./types.js").Board["hatOf"]} */
export const hatOf = ({ round }, player) => (player.seat === round.banker ? HORNS : null);

/** @param {import("./types.js").Round} round @param {Pick<import("./types.js").Player, "seat" | "grab" | "bet">} player */
export function stakeTag(round, { seat, grab, bet }) {
  if (seat === round.banker)
    return h("span", { class: "badge" }, gettext("Banker"), (grab ?? 0) > 1 && ` ×${grab}`);
  if (bet !== null) return tag(betText(bet), "stake");
  return grab === null ? null : tag(grabText(grab));
}

/** Seats shrink in steps as the table fills. @param {number} seats @param {boolean} tv */
export function crowdClass(seats, tv) {
  if (seats <= 4) return "few";
  if (seats <= 6) return "many several";
  return seats <= (tv ? 12 : 10) ? "many" : "crowd";
}
