/**
 * Tells the type checker that a field which may be null has its value at this point of a round.
 * @template T
 * @param {T} value
 */
export const known = (value) => /** @type {NonNullable<T>} */ (value);
