/** Cards on their way from a hand to the table. They are in place already, so nothing waits. */

const TRAVEL_MS = 260;
/** The last card starts this long after the first. */
const SPREAD_MS = 120;

/** @type {WeakSet<Element>} */
const arrived = new WeakSet();

export const isMotionReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Animates a play into its place, once. A pending play stays put when the server confirms it.
 * @param {Element | null} play
 * @param {(DOMRect | undefined)[]} starts Where each card was. With only one start, the row travels
 *   in one piece, which costs a slow phone far less than an animation for each card.
 */
export function travel(play, starts) {
  if (!play || arrived.has(play) || isMotionReduced()) return;
  arrived.add(play);
  const cards = [...play.querySelectorAll(starts.length === 1 ? ".cards" : ".card")];
  const ends = cards.map((card) => card.getBoundingClientRect());
  cards.forEach((card, place) => {
    const [from, to] = [starts[place], ends[place]];
    if (!from || !to.width) return;
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    const transform = `translate(${x}px, ${y}px) scale(${from.height / to.height})`;
    card.animate?.([{ transform }, { transform: "none" }], {
      duration: TRAVEL_MS,
      delay: (SPREAD_MS * place) / cards.length,
      easing: "cubic-bezier(0.2, 0.8, 0.3, 1)",
      fill: "backwards",
    });
  });
}
