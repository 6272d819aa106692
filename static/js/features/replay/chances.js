/** The chance of winning through a round, as a curve. A page that uses this links css/chances.css. */

import { h, svg } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

const [WIDTH, HEIGHT, INSET] = [200, 125, 6];

/**
 * Returns the step at which the chance moved furthest towards those who won. The last step is left
 * out, since it only makes certain what had been decided.
 * @param {number[]} chances The last is 0 or 1.
 */
export function turningPoint(chances) {
  const towards = chances[chances.length - 1] > 0.5 ? 1 : -1;
  const gains = chances.slice(1, -1).map((chance, step) => towards * (chance - chances[step]));
  return gains.length > 0 ? 1 + gains.indexOf(Math.max(...gains)) : chances.length - 1;
}

/** @type {(name: string, chance: number, look: string) => HTMLElement} */
const sideElement = (name, chance, look) =>
  h("p", { class: `chance-side ${look}` }, h("span", null, name), h("b", null, `${chance}%`));

/**
 * Draws the curve as far as a step, with the turning point marked once that has been reached.
 * @param {number[]} chances Of the first side, from 0 to 1.
 * @param {number} step
 * @param {string[]} sides The names of the two.
 */
export function chancesElement(chances, step, [first, second]) {
  /** @param {number} at */
  const point = (at) => ({
    cx: (INSET + ((WIDTH - 2 * INSET) * at) / (chances.length - 1)).toFixed(1),
    cy: (INSET + (HEIGHT - 2 * INSET) * (1 - chances[at])).toFixed(1),
  });
  const points = chances.slice(0, step + 1).map((_, at) => point(at));
  const line = points.map(({ cx, cy }) => `${cx},${cy}`).join(" ");
  const [turning, percent] = [turningPoint(chances), Math.round(100 * chances[step])];
  const middle = HEIGHT / 2;
  return h(
    "figure",
    { class: "chances" },
    h("figcaption", null, gettext("Chance of winning")),
    sideElement(first, percent, "first"),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
      svg("rect", { class: "first", width: WIDTH, height: middle }),
      svg("rect", { class: "second", y: middle, width: WIDTH, height: middle }),
      svg("polygon", { points: `${INSET},${middle} ${line} ${point(step).cx},${middle}` }),
      svg("polyline", { points: line }),
      step >= turning && svg("circle", { class: "turning", ...point(turning), r: 5.5 }),
      svg("circle", { class: "now", ...point(step), r: 3 }),
    ),
    sideElement(second, 100 - percent, "second"),
  );
}
