/** Draws cards. A page that uses this links css/cards.css. */

import { h, svg } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { cardName, isChinese, isJoker } from "./names.js";
import { FIGURES, LETTERS, MARKS } from "./shapes.js";

/** @param {string} name @param {number} x @param {number} y @param {number} scale */
const letter = (name, x, y, scale) =>
  svg("path", {
    class: "pen",
    d: LETTERS[name],
    "stroke-width": 6.4,
    transform: `translate(${x} ${y}) scale(${scale})`,
  });

/** @param {string} name @param {number} x @param {number} y @param {number} size */
const mark = (name, x, y, size) =>
  svg("path", { d: MARKS[name], transform: `translate(${x} ${y}) scale(${size / 100})` });

/** @param {string} card */
function jokerIndex(card) {
  if (isChinese()) {
    return [letter(card === "RJ" ? "大" : "小", 12, 11, 0.9), letter("王", 12, 47, 0.9)];
  }
  const word = [..."JOKER"].map((name, row) => letter(name, 15, 40 + row * 19, 0.44));
  return [mark(card, 6, 6, 29), svg("g", { class: "joker-word" }, ...word)];
}

/**
 * Draws the card's left strip, which is all that shows in a hand.
 * @param {string} card
 * @param {Marks} marks
 */
function index(card, { wild, as }) {
  if (isJoker(card) && !as) return jokerIndex(card);
  const below = isJoker(card) ? card : wild ? "star" : card[1];
  return [letter(as ?? card[0], 11, 11, 1), mark(below, 9, 52, 26)];
}

/** @param {string} card @param {Marks} marks */
function picture(card, { as }) {
  if (as && !isJoker(card)) return [letter(card[0], 66, 72, 0.6), mark(card[1], 58, 100, 30)];
  const figure = FIGURES[isJoker(card) ? card : card[0]];
  if (!figure) return [mark(card[1], 42, 80, 50)];
  const layers = figure.map(([paint, d]) => svg("path", { class: paint, d }));
  return [svg("g", { transform: "translate(40 55) scale(.92)" }, ...layers)];
}

/**
 * @typedef {object} Marks
 * @property {boolean} [wild] It is of the round's wild face.
 * @property {string | null} [as] The face that it stands for.
 */

/** @type {Map<string, HTMLElement>} Each move draws every card again, and a copy is far quicker. */
const drawn = new Map();

/**
 * @param {string | null} card Null draws a card face down.
 * @param {Marks & {place?: number}} [options] `place` becomes --index, which staggers the entrance
 *   of a row. It belongs on the card, which `patch` never changes: on a parent, each change of
 *   it would make the browser style every path of the card's picture again.
 * @returns {HTMLElement}
 */
export function cardElement(card, { wild = false, as = null, place } = {}) {
  const standsIn = as !== null && as !== card?.[0];
  const marks = { wild: wild || standsIn, as: standsIn ? as : null };
  const key = `${card} ${marks.wild} ${marks.as}`;
  const original = drawn.get(key) ?? (card === null ? faceDown() : faceUp(card, marks));
  drawn.set(key, original);
  const element = /** @type {HTMLElement} */ (original.cloneNode(true));
  if (place !== undefined) element.style.setProperty("--index", String(place));
  return element;
}

const faceDown = () =>
  h("span", { class: "card back", role: "img", "aria-label": gettext("face-down card") });

/** @param {string} card @param {Marks} marks */
function faceUp(card, marks) {
  const red = card === "RJ" || "HD".includes(card[1]);
  return h(
    "span",
    {
      class: `card${red ? " red" : ""}${marks.wild ? " wild" : ""}`,
      role: "img",
      "aria-label": cardName(card, marks),
      "data-card": card,
    },
    svg(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      svg("g", { class: "card-index" }, ...index(card, marks)),
      svg("g", { class: "card-picture" }, ...picture(card, marks)),
    ),
  );
}

/**
 * Draws cards in an overlapping row.
 * @param {readonly (string | null)[]} cards
 * @param {{wild?: string | null, faces?: ArrayLike<string | null> | null}} [options]
 *   The round's wild faces, and what each card stands for, lined up with `cards`.
 */
export function cardRow(cards, { wild = null, faces = null } = {}) {
  const elements = cards.map((card, place) =>
    cardElement(card, {
      wild: Boolean(card && wild?.includes(card[0])),
      as: faces?.[place],
      place,
    }),
  );
  return h("span", { class: "cards" }, ...elements);
}

/** @type {HTMLElement[]} A full Niu table shows many rows of backs, so they are copied whole. */
const rowsOfBacks = [];

/** Draws a row of cards that lie face down. @param {number} count */
export function faceDownRow(count) {
  rowsOfBacks[count] = rowsOfBacks[count] ?? cardRow(Array(count).fill(null));
  return /** @type {HTMLElement} */ (rowsOfBacks[count].cloneNode(true));
}
