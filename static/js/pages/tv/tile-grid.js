/** Shares the stage out among equal tiles, and draws only those that have changed. */

import { h } from "../../lib/dom.js";
import { bestGrid } from "../../lib/grid.js";
import { patch } from "../../lib/patch.js";

/**
 * @typedef {import("../../lib/grid.js").Size & {rem: number}} TileSize Inside one tile, in its own
 *   em, and how many rem that em is.
 * @typedef {(number: number, size: TileSize) => HTMLElement | null} DrawTile
 */

/** A tile needs this much space, in em, with the gap round it. */
const TILE = { width: 14.4, height: 7.6 };
const GAP = 0.4;
const LARGEST = { width: 19, height: 14 };
/** This is in rem. */
const LARGEST_TEXT = 1.7;
/** A change to many tiles is spread over several frames, so that a slow TV never stalls. */
const FRAME_BUDGET_MS = 1;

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
    for (const number of numbers) if (slots.has(number)) outdated.add(number);
    if (outdated.size > 0) frame = frame || requestAnimationFrame(drawOutdated);
  }

  /** @param {number[]} numbers */
  function layOut(numbers) {
    slots = new Map(numbers.map((number) => [number, slots.get(number) ?? h("li")]));
    list.textContent = "";
    if (numbers.length === 0) return;
    const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const space = { width: list.clientWidth / remPx, height: list.clientHeight / remPx };
    const { columns, rows, scale } = bestGrid(numbers.length, space, TILE, LARGEST_TEXT);
    size = {
      width: Math.min(space.width / columns / scale, LARGEST.width) - GAP,
      height: Math.min(space.height / rows / scale, LARGEST.height) - GAP,
      rem: scale,
    };
    list.style.cssText = `font-size: ${scale}rem; --columns: ${columns}; --rows: ${rows}`;
    list.append(...slots.values());
  }

  return {
    redraw,
    /**
     * Draws the tiles, unless all three arguments are the same as last time. Says if it did.
     * @param {number[]} numbers
     * @param {DrawTile} draw
     * @param {string} screen Names the stage's shape.
     */
    show(numbers, draw, screen) {
      const layout = `${numbers} ${screen} ${innerWidth} ${innerHeight}`;
      if (layout === laidOutFor && draw === drawTile) return false;
      [laidOutFor, drawTile] = [layout, draw];
      layOut(numbers);
      list.setAttribute("aria-busy", String(numbers.length > 0));
      redraw();
      return true;
    },
  };
}
