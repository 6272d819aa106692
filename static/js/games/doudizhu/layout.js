/** Where each card of a hand lies, so that all of them can be read and hit on any screen. */

import { printScale } from "../../lib/large-print.js";

const NARROWEST_STRIP_PX = 20;
/** These are shares of a card's width. The narrowest strip still shows all of a "10". */
const NARROWEST_STRIP = 0.37;
const WIDEST_STRIP = 0.56;
const ROW_PITCH = 0.84;
const GROUP_GAP = 0.3;

/**
 * Sideways and on a large screen a card's height is over a quarter, or a fifth, of the window's.
 * Such a hand stays in one row while that leaves its cards large enough.
 * @param {number} count
 * @param {number} space
 */
function cardWidth(count, space) {
  // `innerWidth` is wrong just after a phone is turned upright, as it zooms out to fit the old
  // hand.
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const inOneRow = Math.floor(space / (1 + NARROWEST_STRIP * printScale() * (count - 1))) - 1;
  if (width > height && height < 500) {
    const full = Math.ceil(height * 0.185);
    // Two rows of full size would leave no table.
    if (inOneRow * NARROWEST_STRIP < NARROWEST_STRIP_PX) return Math.min(full, 50);
    return Math.min(full, inOneRow);
  }
  if (width >= 600 && height >= 500) {
    const full = Math.round(Math.min(height * 0.15, width * 0.125));
    return inOneRow > full * 0.75 ? Math.min(full, inOneRow) : full;
  }
  if (height < 600) return 54;
  return height < 720 ? 62 : 70;
}

/**
 * Returns row lengths that are about equal, breaking between groups or faces where possible.
 * @param {{face: string, group: number}[]} cards
 * @param {number} most The most that fit in a row.
 * @returns {number[]}
 */
function rowLengths(cards, most) {
  const rows = Math.ceil(cards.length / most);
  if (rows <= 1) return [cards.length];
  const even = Math.ceil(cards.length / rows);
  const fitting = [0, -1, 1, -2, 2, -3, 3]
    .map((by) => even + by)
    .filter((length) => length <= most && cards.length - length <= most * (rows - 1));
  /** @param {"group" | "face"} key */
  const between = (key) => fitting.find((each) => cards[each - 1][key] !== cards[each][key]);
  const length = between("group") ?? between("face") ?? even;
  return [length, ...rowLengths(cards.slice(length), most)];
}

/**
 * Returns sizes and places in pixels. The uncovered part of a card is `strip` wide and `pitch`
 * high.
 * @param {string[]} hand
 * @param {number} space The width to lay them out in.
 * @param {number[]} [groups] The group of each card. Groups stand a little apart.
 */
export function layOut(hand, space, groups = []) {
  const cards = hand.map((card, place) => ({ face: card[0], group: groups[place] ?? 0 }));
  const width = cardWidth(cards.length, space);
  const narrowest = Math.max(NARROWEST_STRIP_PX, width * NARROWEST_STRIP) * printScale();
  const lengths = rowLengths(cards, Math.max(5, Math.floor((space - width) / narrowest) + 1));
  const span = Math.min(
    space - width,
    Math.max(narrowest, width * WIDEST_STRIP) * (Math.max(...lengths) - 1),
  );
  const pitch = Math.round(width * ROW_PITCH);
  const places = lengths.flatMap((length, row) => {
    const gapsBefore = cards.splice(0, length).map(({ group }, _, [first]) => group - first.group);
    const gaps = gapsBefore[length - 1];
    const spare = space - width - narrowest * (length - 1);
    const gap = gaps ? Math.min(width * GROUP_GAP, spare / gaps) : 0;
    const across = Math.min(span, space - width - gap * gaps);
    const strip = length > 1 ? Math.min(width, across / (length - 1)) : width;
    const left = (space - width - strip * (length - 1) - gap * gaps) / 2;
    const y = row * pitch;
    return gapsBefore.map((before, column) => ({
      row,
      strip,
      x: Math.round(left + column * strip + before * gap),
      y,
    }));
  });
  return { width, pitch, places, height: (lengths.length - 1) * pitch + width * 1.4 };
}
