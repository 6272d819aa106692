/** Finding room for a box among others. */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** So many places are tried along each side of the screen. */
const STEPS = 64;
/** Covering all of a box that is better left in view counts as being this many screens away. */
const COST_OF_COVERING = 0.6;

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** @type {(box: Box, others: Box[]) => boolean} */
export const touchesAny = (box, others) => others.some((other) => overlap(box, other) > 0);

/**
 * Measures between two boxes' nearest edges. The distance of their centres settles ties.
 * @type {(a: Box, b: Box) => number}
 */
const distance = (a, b) =>
  Math.hypot(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  ) +
  Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 10;

/** @type {(from: number, to: number) => number[]} */
const spread = (from, to) =>
  to < from
    ? []
    : Array.from({ length: STEPS + 1 }, (_, step) =>
        Math.round(from + ((to - from) * step) / STEPS),
      );

/**
 * The best place on `screen` that touches nothing `forbidden`, or null if there is none. Its cost
 * is in screens: how far it is from `near`, and more for what it covers of the `unwanted` boxes.
 * @param {{width: number, height: number}} size
 * @param {{screen: Box, near: Box, forbidden: Box[], unwanted: Box[]}} surroundings
 */
export function freePlace({ width, height }, { screen, near, forbidden, unwanted }) {
  const diagonal = Math.hypot(screen.right - screen.left, screen.bottom - screen.top);
  const lefts = spread(screen.left, screen.right - width);
  /** @type {{box: Box, cost: number} | null} */
  let best = null;
  for (const top of spread(screen.top, screen.bottom - height)) {
    for (const left of lefts) {
      const box = { left, top, right: left + width, bottom: top + height };
      let cost = distance(box, near) / diagonal;
      if ((best && cost >= best.cost) || touchesAny(box, forbidden)) continue;
      for (const other of unwanted) {
        cost += (COST_OF_COVERING * overlap(box, other)) / overlap(other, other);
      }
      if (!best || cost < best.cost) best = { box, cost };
    }
  }
  return best;
}
