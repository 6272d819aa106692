/** How points are written. */

/** Writes points with a true minus sign, which is as wide as the plus. @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/** Writes points with their sign: "+4", "0" or "−4". @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : plain(points));

/** Returns the class that colours a number of points. @param {number} points */
export const toneOf = (points) => ["loss", "level", "gain"][Math.sign(points) + 1];

/** A finalist is shown with their points in the final, which is what places them. @param {{final?: number | null}} line @param {number} total */
export const shownPoints = ({ final }, total) => final ?? total;
