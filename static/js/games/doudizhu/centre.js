/** The middle of the table: the bottom cards until the first play, and then the play to beat. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { printScale } from "../../lib/large-print.js";
import { part } from "../../lib/patch.js";
import { isAwaited } from "../../shared/board/scene.js";
import { cardRow, faceDownRow } from "../../shared/cards/card.js";
import { bottomElement } from "./facts.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

/** These are the height of one row and what a second adds, in card widths, as in cards.css. */
const [ROW_HEIGHT, SECOND_ROW] = [1.4, 0.82];
/** A play is read most easily in one row, so two must make its cards this much larger. */
const WORTH_TWO_ROWS = 1.3;
const MOST_IN_PILE = 7;

/**
 * Returns how far apart cards lie, in card widths. The smallest step still shows all of a "10".
 * @param {number} count
 */
const stepOf = (count) => Math.max(count <= 3 ? 0.6 : count <= 6 ? 0.44 : 0, 0.38 * printScale());

/** @param {RoundScene} scene @param {{cards: string[], faces?: string}} play */
const toBeatElement = ({ round, pending }, { cards, faces }) =>
  h(
    "div",
    {
      class: `play to-beat${pending ? " pending" : ""}`,
      role: "group",
      "aria-label": pending ? gettext("Your play, being sent") : gettext("The play to beat"),
      // A pending play and its confirmation have the same key, so the cards stay in place.
      "data-key": [round.played.length + 2 * (pending?.length ?? 0), ...[...cards].sort()].join(""),
    },
    cardRow(cards, { wild: round.wilds, faces }),
  );

/** Between tricks the played cards lie face down. @param {string} played */
const pileElement = (played) =>
  h(
    "div",
    { class: "pile", "aria-hidden": true },
    faceDownRow(Math.min(MOST_IN_PILE, Math.ceil(played.length / 6))),
  );

/**
 * The space between the seats as last measured, in the viewer's turn and out of it, since their
 * buttons take some. A drawing starts from it, so the page is seldom laid out a second time.
 */
const spaces = { asked: { width: 0, height: 0 }, waiting: { width: 0, height: 0 } };
let space = spaces.waiting;

/** Returns the CSS properties that make `count` cards as large as they can be. @param {number} count */
function sizesFor(count) {
  const step = stepOf(count);
  /** @param {number} columns @param {number} rowsHigh */
  const fitting = (columns, rowsHigh) =>
    Math.floor(Math.min((space.width - 1) / (1 + step * (columns - 1)), space.height / rowsHigh));
  const half = Math.ceil(count / 2);
  const [inOne, inTwo] = [fitting(count, ROW_HEIGHT), fitting(half, ROW_HEIGHT + SECOND_ROW)];
  const wraps = count > 8 && inTwo > inOne * WORTH_TWO_ROWS;
  return {
    "--centre-card": `${wraps ? inTwo : inOne}px`,
    "--centre-step": String(step),
    "--centre-columns": String(wraps ? half : count),
  };
}

/** @param {Element} element */
const cardsIn = (element) => element.querySelectorAll(".card").length;

/** @param {RoundScene} scene */
export function centreElement(scene) {
  const { round, pending } = scene;
  const play = pending ? { cards: pending } : round.last;
  const idle = () => (round.played ? pileElement(round.played) : bottomElement(round));
  space = isAwaited(scene, scene.me) ? spaces.asked : spaces.waiting;
  const content = play ? toBeatElement(scene, play) : idle();
  return h("div", { class: "centre", style: sizesFor(cardsIn(content)) }, content);
}

/** Measures the space between the seats, and resizes the centre's cards if it has changed. */
export function fitCentre() {
  const centre = /** @type {HTMLElement | null} */ (part("board").querySelector(".centre"));
  if (!centre) return;
  space.width = centre.clientWidth;
  space.height = centre.clientHeight;
  for (const [name, value] of Object.entries(sizesFor(cardsIn(centre)))) {
    centre.style.setProperty(name, value);
  }
}
