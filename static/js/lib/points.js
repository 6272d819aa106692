/** How points are written. */

/** Writes points with a true minus sign, which is as wide as the plus. @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/** Writes points with their sign: "+4", "0" or "−4". @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : plain(points));

/** Returns the class that colours a number of points. @param {number} points */
export const toneOf = (points) => ["loss", "level", "gain"][Math.sign(points) + 1];

/**
 * Returns the figure that places someone: their points in a final, their average in a timed
 * match, or else their total.
 * @type {(line: {final?: number | null, average?: number | null}, total: number) => number}
 */
export const shownPoints = ({ final, average }, total) =>
  final ?? (typeof average === "number" ? Number(average.toFixed(2)) : total);
