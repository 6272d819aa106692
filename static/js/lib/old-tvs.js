/**
 * What the TV's pages use, and Chromium 68 lacks. Each of them imports this first.
 * `make check` says when another is needed.
 */

/** @type {(owner: object, name: string, value: Function) => void} */
function supply(owner, name, value) {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
}

/** @type {(list: unknown[], depth: number) => unknown[]} */
const flattened = (list, depth) =>
  depth > 0 && list.some(Array.isArray)
    ? flattened(/** @type {unknown[]} */ ([]).concat(...list), depth - 1)
    : [...list];

/** @this {unknown[]} */
function flat(depth = 1) {
  return flattened(this, depth);
}

/** @this {unknown[]} @param {(item: unknown, index: number) => unknown} change */
function flatMap(change) {
  return flattened(this.map(change), 1);
}

/** @param {Iterable<[string, unknown]>} entries */
function fromEntries(entries) {
  return Object.assign({}, ...Array.from(entries, ([key, value]) => ({ [key]: value })));
}

/** @this {Element} @param {string} name */
function toggleAttribute(name, on = !this.hasAttribute(name)) {
  if (!on) this.removeAttribute(name);
  else if (!this.hasAttribute(name)) this.setAttribute(name, "");
  return on;
}

supply(Array.prototype, "flat", flat);
supply(Array.prototype, "flatMap", flatMap);
supply(Object, "fromEntries", fromEntries);
supply(Element.prototype, "toggleAttribute", toggleAttribute);
