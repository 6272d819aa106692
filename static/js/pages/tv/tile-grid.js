/** Shares the stage out among equal tiles, and draws only those that have changed. */

import { h } from "../../lib/dom.js";
import { bestGrid } from "../../lib/grid.js";
import { patch } from "../../lib/patch.js";

/**
 * @typedef {import("../../lib/grid.js").Size & {rem: number}} TileSize Inside one tile, in its own
 *   em, and how many rem that em is.
 * @typedef {(number: number, size: TileSize) => HTMLElement | null} DrawTile
 */

/** A tile needs this much space, in em, with the gap round it. The small one has no avatars. */
const FULL_TILE = { width: 13.5, height: 11 };
const SMALL_TILE = { width: 9.9, height: 8 };
const GAP = 0.4;
/** These sizes are in rem. Below the first, small tiles in larger type are easier to read. */
const SMALLEST_FULL_TEXT = 0.95;
const LARGEST_TEXT = 2.1;
/** A change to all of 40 tiles is spread over several frames, so that a slow TV never stalls. */
const FRAME_BUDGET_MS = 6;

/** @param {HTMLElement} list */
export function tileGrid(list) {
  /** @type {Map<number, HTMLElement>} */
  let slots = new Map();
  /** @type {Set<number>} */
  const outdated = new Set();
  /** @type {DrawTile} */
  let drawTile = () => null;
  let size = { width: 0, height: 0, rem: 1 };
  let laidOutFor = "";
  let frame = 0;

  function drawOutdated() {
    const until = performance.now() + FRAME_BUDGET_MS;
    for (const number of outdated) {
      outdated.delete(number);
      const slot = slots.get(number);
      if (slot) patch(slot, drawTile(number, size));
      if (performance.now() > until) break;
    }
    list.setAttribute("aria-busy", String(outdated.size > 0));
    frame = outdated.size > 0 ? requestAnimationFrame(drawOutdated) : 0;
  }

  /** @param {Iterable<number>} [numbers] */
  function redraw(numbers = slots.keys()) {
    for (const number of numbers) outdated.add(number);
    frame = frame || requestAnimationFrame(drawOutdated);
  }

  /** @param {number[]} numbers */
  function layOut(numbers) {
    const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const space = { width: list.clientWidth / remPx, height: list.clientHeight / remPx };
    const full = bestGrid(numbers.length, space, FULL_TILE, LARGEST_TEXT);
    const { columns, rows, scale } =
      full.scale >= SMALLEST_FULL_TEXT ? full : bestGrid(numbers.length, space, SMALL_TILE);
    size = {
      width: space.width / columns / scale - GAP,
      height: space.height / rows / scale - GAP,
      rem: scale,
    };
    list.style.cssText = `font-size: ${scale}rem; --columns: ${columns}; --rows: ${rows}`;
    slots = new Map(numbers.map((number) => [number, slots.get(number) ?? h("li")]));
    list.textContent = "";
    list.append(...slots.values());
  }

  return {
    redraw,
    /**
     * Draws the tiles, unless all three arguments are the same as last time.
     * @param {number[]} numbers
     * @param {DrawTile} draw
     * @param {string} screen Names the stage's shape.
     */
    show(numbers, draw, screen) {
      const layout = `${numbers} ${screen} ${innerWidth} ${innerHeight}`;
      if (layout === laidOutFor && draw === drawTile) return;
      [laidOutFor, drawTile] = [layout, draw];
      layOut(numbers);
      list.setAttribute("aria-busy", "true");
      redraw();
    },
  };
}
