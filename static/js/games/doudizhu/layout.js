/** Where each card of a hand lies, so that all of them can be read and hit on any screen. */

const NARROWEST_STRIP_PX = 20;
/** Shares of a card's width. The narrowest still shows all of a "10". */
const NARROWEST_STRIP = 0.37;
const WIDEST_STRIP = 0.56;
const ROW_PITCH = 0.84;

/** @param {number} width @param {number} height Of the window. */
function cardWidth(width, height) {
  if (width > height && height < 500) return height < 340 ? 50 : 58;
  if (width >= 600 && height >= 600) return 84;
  if (height < 600) return 54;
  return height < 720 ? 62 : 70;
}

/**
 * Rows of about one length, which break between two faces where they can.
 * @param {string[]} cards
 * @param {number} most The most that fit in a row.
 * @returns {number[]}
 */
function rowLengths(cards, most) {
  const rows = Math.ceil(cards.length / most);
  if (rows <= 1) return [cards.length];
  const even = Math.ceil(cards.length / rows);
  const fits = (/** @type {number} */ length) =>
    length <= most && cards.length - length <= most * (rows - 1);
  const length =
    [even, even - 1, even + 1, even - 2, even + 2].find(
      (each) => fits(each) && cards[each - 1][0] !== cards[each][0],
    ) ?? even;
  return [length, ...rowLengths(cards.slice(length), most)];
}

/**
 * All in pixels. `strip` by `pitch` is the part of a card that no other covers.
 * @param {string[]} cards
 * @param {number} space The width to lay them out in.
 */
export function layOut(cards, space) {
  // Not `innerWidth`: a phone that is turned upright zooms out to fit the old, wider hand at first.
  const { clientWidth, clientHeight } = document.documentElement;
  const width = cardWidth(clientWidth, clientHeight);
  const narrowest = Math.max(NARROWEST_STRIP_PX, width * NARROWEST_STRIP);
  const lengths = rowLengths(cards, Math.max(5, Math.floor((space - width) / narrowest) + 1));
  const span = Math.min(space - width, width * WIDEST_STRIP * (Math.max(...lengths) - 1));
  const pitch = width * ROW_PITCH;
  const places = lengths.flatMap((length, row) => {
    const strip = length > 1 ? Math.min(width, span / (length - 1)) : width;
    const left = (space - width - strip * (length - 1)) / 2;
    const y = row * pitch;
    return Array.from({ length }, (_, column) => ({ row, strip, x: left + column * strip, y }));
  });
  return { width, pitch, places, height: (lengths.length - 1) * pitch + width * 1.4 };
}
