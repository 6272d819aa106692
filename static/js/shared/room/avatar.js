/** A member's `avatar` number as a picture: a drawing from css/avatars.css on a colour. */

import { h, svg } from "../../lib/dom.js";

/** The server hands out ANIMALS × COLOURS.length numbers: see game/party/people/avatars.py. */
export const ANIMALS = 24;
export const COLOURS = [
  ..."#8fd694 #7ec8f2 #ff9fb2 #ffe07a #c3a6f2".split(" "),
  ..."#6fdcd0 #ffb066 #e8605a #f4efe4 #5b84e0".split(" "),
];
const ROBOTS = 6;
const ROBOT_COLOURS = ["#34474f", "#5a2f5c", "#22407a", "#6b4a14"];

/**
 * @typedef {[string, string][]} Hat Layers of [colour, path] in a box 48 wide and 24 high.
 * @typedef {{id: string, name: string, avatar?: number, bot?: boolean}} Person
 */

/** Each animal starts at another colour, so that neighbours differ in both. @param {number} number */
export const colourIndex = (number) =>
  ((number % ANIMALS) + Math.floor(number / ANIMALS)) % COLOURS.length;

/**
 * Makes up an avatar number from the id of someone whose avatar is not known.
 * @param {string} id
 */
const numberFrom = (id) => [...id].reduce((total, character) => total + character.charCodeAt(0), 0);

/**
 * Returns the number of a person's drawing, and the colour behind it. There is no drawing for a
 * person who comes from a record, since records keep no avatars.
 * @param {Person} person
 */
function avatarLook({ id, avatar, bot }) {
  const number = avatar ?? numberFrom(id);
  const place = bot ? ANIMALS + (number % ROBOTS) : number % ANIMALS;
  return {
    drawing: bot || avatar !== undefined ? place : null,
    colour: bot
      ? ROBOT_COLOURS[Math.floor(number / ROBOTS) % ROBOT_COLOURS.length]
      : COLOURS[colourIndex(number)],
  };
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
 * @param {Person} member
 * @param {Hat | null} [hat]
 */
export function avatar(member, hat = null) {
  const layers = hat?.map(([fill, d]) => svg("path", { fill, d }));
  const { drawing, colour } = avatarLook(member);
  return h(
    "span",
    {
      class: `avatar${drawing === null ? "" : ` drawing-${drawing}`}${member.bot ? " robot" : ""}`,
      "data-member": member.id,
      "aria-hidden": true,
      style: { "background-color": colour },
    },
    drawing === null && initial(member.name),
    layers && svg("svg", { class: "hat", viewBox: "0 0 48 24" }, layers),
  );
}
