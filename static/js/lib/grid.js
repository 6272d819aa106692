/** Fitting many equal things on a screen that cannot scroll. */

/** @typedef {{width: number, height: number}} Size */

/**
 * Returns the grid in which `count` cells come out largest.
 * @param {number} count
 * @param {Size} space
 * @param {Size} cell What one needs at a scale of 1.
 * @param {number} [largest] The scale at which to stop, with as few columns as reach it.
 * @returns {{columns: number, rows: number, scale: number}}
 */
export function bestGrid(count, space, cell, largest = Infinity) {
  let best = { columns: 1, rows: Math.max(count, 1), scale: 0 };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.max(1, Math.ceil(count / columns));
    const fitting = Math.min(space.width / columns / cell.width, space.height / rows / cell.height);
    const scale = Math.min(fitting, largest);
    if (scale > best.scale) best = { columns, rows, scale };
  }
  return best;
}
