/**
 * Talk as bubbles near whoever spoke. A bubble knows no game's layout: it measures what is on the
 * screen, and moves when a card is laid where it stands.
 */

import { h } from "../../lib/dom.js";
import { part } from "../../lib/patch.js";
import { perform } from "../../shared/board/perform.js";
import { freePlace, touchesAny } from "./free-space.js";
import { lineContent, lineText, phraseOf } from "./line.js";
import { avatarBox, throwAt } from "./throwing.js";

const SHORTEST_MS = 4000;
const MS_PER_CHARACTER = 60;
const MOST_BUBBLES = 4;
const MARGIN_PX = 3;
/** A row of cards counts too, since it lies where its cards will when they have stopped moving. */
const NEVER_COVERED = ".card, .cards, #hand, #buttons button, .clock, .invitation-qr, .prompt";
const BETTER_NOT_COVERED =
  "button, h2, .avatar, .name, .score, .tag, .badge, .count, .kind, .turn-prompt, .result-points, .status-line, .invitation-code, .tv-story p, .tv-status, .chances";
/** A bubble tries these shapes (a width in em, and lines of text), the easiest to read first. */
const SHAPES = [
  [15, 6],
  [40, 3],
  [40, 2],
  [9, 6],
  [40, 1],
  [9, 2],
];
/** Cutting the text short counts as being this many screens further from the speaker. */
const COST_OF_CUTTING = 1;

/**
 * The bubbles on the screen are kept by the speaker's id, oldest first.
 * @type {Map<string, HTMLElement>}
 */
const bubbles = new Map();
const changes = new MutationObserver((records) => {
  if (records.some(({ target }) => !part("effects").contains(target))) arrange();
});

/** @param {string} selector */
const boxesOf = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((element) => !element.closest(".sheet, .bubble"))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, height }) => width > 0 && height > 0);

/**
 * Returns a bubble's full box. `getBoundingClientRect` is smaller while the bubble appears.
 * @param {HTMLElement} bubble
 */
const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
  new DOMRect(offsetLeft, offsetTop, offsetWidth + 1, offsetHeight + 1);

/** @type {(bubble: HTMLElement, shape: number[]) => void} */
function reshape(bubble, [widest, lines]) {
  bubble.style.setProperty("--widest", `${widest}em`);
  bubble.style.setProperty("--lines", String(lines));
}

/**
 * Where there is no room at all, the bubble is hidden until there is.
 * @param {HTMLElement} bubble
 * @param {Parameters<typeof freePlace>[1]} surroundings
 */
function place(bubble, surroundings) {
  const text = /** @type {HTMLElement} */ (bubble.querySelector(".said"));
  bubble.hidden = false;
  const options = SHAPES.flatMap((shape) => {
    reshape(bubble, shape);
    const found = freePlace(boxOf(bubble), surroundings);
    const cut = 1 - text.clientHeight / text.scrollHeight;
    return found ? [{ shape, box: found.box, cost: found.cost + cut * COST_OF_CUTTING }] : [];
  });
  const [best] = options.sort((a, b) => a.cost - b.cost);
  bubble.hidden = !best;
  if (!best) return;
  reshape(bubble, best.shape);
  bubble.style.left = `${best.box.left}px`;
  bubble.style.top = `${best.box.top}px`;
}

/** Places each bubble that is new or in the way. The others stay, so that they can be read. */
function arrange() {
  if (bubbles.size === 0) return changes.disconnect();
  const { clientWidth, clientHeight } = part("effects");
  const [width, height] = [clientWidth - 2 * MARGIN_PX, clientHeight - 2 * MARGIN_PX];
  const screen = new DOMRect(MARGIN_PX, MARGIN_PX, width, height);
  const forbidden = boxesOf(NEVER_COVERED);
  for (const [sender, bubble] of bubbles) {
    const box = boxOf(bubble);
    const offScreen = box.right > clientWidth || box.bottom > clientHeight;
    if (bubble.hidden || offScreen || touchesAny(box, forbidden)) {
      // Someone who has no seat speaks from the top.
      const near = avatarBox(sender) ?? new DOMRect(clientWidth / 2, 0, 0, 0);
      place(bubble, { screen, near, forbidden, unwanted: boxesOf(BETTER_NOT_COVERED) });
    }
    if (!bubble.hidden) forbidden.push(boxOf(bubble));
  }
}

/** @param {string} sender */
function dismiss(sender) {
  bubbles.get(sender)?.remove();
  bubbles.delete(sender);
}

/** @param {import("./listen.js").Line} line */
export function showBubble(line) {
  const { sender, target, emote, text = "" } = line;
  const bubble = h("div", { class: "bubble", hidden: true }, lineContent(line));
  dismiss(sender.id);
  if (bubbles.size === MOST_BUBBLES) dismiss([...bubbles.keys()][0]);
  bubbles.set(sender.id, part("effects").appendChild(bubble));
  arrange();
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  setTimeout(
    () => bubbles.get(sender.id) === bubble && dismiss(sender.id),
    SHORTEST_MS + MS_PER_CHARACTER * text.length,
  );
  if (target && emote) throwAt(sender.id, target.id, emote);
  perform([{ text: lineText(line), speech: phraseOf(line), sound: "pick" }]);
}

for (const type of ["resize", "scroll", "animationend", "transitionend"]) {
  window.addEventListener(type, arrange, true);
}
