/** A person's name, always whole: a long one is set smaller and may take two lines. */

import { h } from "../../lib/dom.js";

/** What the narrowest seat has room for on one line at full size, in ems. */
const LINE_EMS = 5.9;
/** Chinese, Japanese, Korean and emoji are square, and a line may break after any of them. */
const SQUARE = /[\u1100-\u11ff\u2600-\u27bf\u2e80-\ud7a3\uff01-\uff60\u{1f000}-\u{3ffff}]/u;

/** An estimate is enough, since it only picks a size. @param {string} text */
const emsOf = (text) => [...text].reduce((sum, each) => sum + (SQUARE.test(each) ? 1 : 0.58), 0);

/** @param {string} name */
function sizeClass(name) {
  const width = emsOf(name);
  if (width <= LINE_EMS) return "";
  const words = name.split(SQUARE).flatMap((part) => part.split(/[ -]/));
  const longestLine = Math.max(width / 2, ...words.map(emsOf));
  return longestLine > LINE_EMS * 1.1 || width > LINE_EMS * 2 ? " long longest" : " long";
}

/** @param {{name: string}} person */
export const nameElement = ({ name }) => h("bdi", { class: `name${sizeClass(name)}` }, name);
