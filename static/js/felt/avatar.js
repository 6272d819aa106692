import { h, svg } from "../lib/dom.js";
import { icon } from "./icons.js";

/** Each is dark enough for white letters. */
const COLOURS = ["#a8431f", "#2b62a3", "#7c479e", "#8a6410", "#ad2f5c", "#22707f", "#4f6e1c"];

/** @typedef {[string, string][]} Hat Layers of [colour, path] in a box 48 wide and 24 high. */

/** @param {{id: string}} member */
function colourOf({ id }) {
  const sum = [...id].reduce((total, character) => total + character.charCodeAt(0), 0);
  return COLOURS[sum % COLOURS.length];
}

/**
 * The first sign as a reader sees it: a flag, or a character with its accents, its skin tone and
 * whatever is joined to it. Safari 13 and Chrome 80 have no Intl.Segmenter.
 */
const FIRST_SIGN =
  /^(?:\p{Regional_Indicator}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*)/u;

/**
 * Chinese names often share their first character (小林, 小王), so they go by the last.
 * @param {string} name
 */
function initial(name) {
  if (/^[\u4e00-\u9fff]{2,4}$/.test(name)) return name.slice(-1);
  return (FIRST_SIGN.exec(name)?.[0] ?? "").toUpperCase();
}

/**
 * @param {{id: string, name: string, bot?: boolean}} member
 * @param {Hat | null} [hat]
 */
export function avatar(member, hat = null) {
  const layers = hat?.map(([fill, d]) => svg("path", { fill, d }));
  return h(
    "span",
    {
      class: "avatar",
      "data-member": member.id,
      "aria-hidden": true,
      style: { "background-color": member.bot ? "#47565c" : colourOf(member) },
    },
    member.bot ? icon("bot") : initial(member.name),
    layers && svg("svg", { class: "hat", viewBox: "0 0 48 24" }, layers),
  );
}
