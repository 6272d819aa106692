/** The arithmetic of the score chart. */

const STEPS = [1, 2, 5, 10];

/**
 * Returns evenly spaced round numbers that span the values and zero.
 * @param {number[]} values
 * @param {number} gaps About how many gaps to leave between them.
 */
export function ticksSpanning(values, gaps) {
  const low = Math.min(0, ...values);
  const high = Math.max(low + 1, 0, ...values);
  const rough = Math.max(1, (high - low) / gaps);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * (STEPS.find((each) => each * magnitude >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.ceil(high / step) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/**
 * Move rising positions apart until they are `gap` from each other, within 0 to 100.
 * @param {number[]} positions
 * @param {number} gap
 */
export function spreadApart(positions, gap) {
  const down = [...positions];
  const up = [...positions];
  const last = positions.length - 1;
  for (let index = 1; index <= last; index++) {
    down[index] = Math.max(down[index], down[index - 1] + gap);
    up[last - index] = Math.min(up[last - index], up[last - index + 1] - gap);
  }
  // Halfway between the two, a crowd of labels is centred on its lines.
  return positions.map((_, index) => {
    const centred = (down[index] + up[index]) / 2;
    return Math.min(Math.max(centred, index * gap), 100 - (last - index) * gap);
  });
}
