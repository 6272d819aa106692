/** What marks out the landlord and the peasants. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { tag } from "../../shared/board/people.js";
import { doubledText } from "./words.js";

/** @typedef {import("../../shared/room/avatar.js").Hat} Hat */

/** @type {Hat} */
const SILK_CAP = [
  ["#c4231b", "M8 20C8 1 40 1 40 20z"],
  ["#f0c873", "M6 17Q24 12 42 17V23Q24 18 6 23zM24 0a3.5 3.5 0 1 0 .01 0z"],
  ["#17a07c", "M24 13a4 4 0 1 0 .01 0z"],
];

/** @type {Hat} */
const STRAW_HAT = [
  ["#e3c585", "M24 3L48 21Q24 26 0 21z"],
  ["#a98543", "M24 3L35 23h-2zM24 3L15 23h-2zM0 21Q24 24 48 21Q24 27 0 21z"],
];

/** @type {import("./types.js").Board["hatOf"]} */
export function hatOf({ round }, player) {
  if (round.landlord === null) return null;
  return player.seat === round.landlord ? SILK_CAP : STRAW_HAT;
}

/** @param {import("./types.js").Round} round @param {Pick<import("./types.js").Player, "double" | "conceded"> & {seat?: number}} player */
export const roleTags = (round, { seat, double, conceded }) => [
  seat === round.landlord && h("span", { class: "badge" }, gettext("Landlord")),
  double && tag(doubledText(double), "good"),
  conceded && tag(gettext("Gives up"), "alert"),
];
