/**
 * The one way to draw: build the elements afresh with `h`, and `patch` merges them into the page.
 * An element that is still there is kept, and with it its focus, its scroll position, its typed
 * text and an input method's composition. Only new elements play their entrance.
 *
 * Siblings match by tag and `data-key`, or else by tag and first class, in order; cards match by
 * their labels. A kept element gets the new attributes and handlers, so a handler finds its element
 * through the event. A part that holds on to its own elements needs a new key to replace another.
 */

import { h, renewHandlers, WITH_HANDLERS } from "./dom.js";

/** A drawing leaves these alone. They are set by act.js, or by a person who opens a `<details>`. */
const STATE_ATTRIBUTES = ["open", "aria-busy", "data-waiting", "data-new"];

/** This avoids `classList`, which makes a new object for every element. @param {Element} element */
const firstClass = (element) => element.getAttribute("class")?.split(" ", 1)[0];

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key");
  const kind = firstClass(node);
  if (kind === "card") return `card ${key} ${node.getAttribute("aria-label")}`;
  return `${node.nodeName} ${key ?? kind}`;
}

/** @param {HTMLElement} kept @param {HTMLElement} drawn */
function copyAttributes(kept, drawn) {
  for (const name of new Set([...kept.getAttributeNames(), ...drawn.getAttributeNames()])) {
    const value = drawn.getAttribute(name);
    if (STATE_ATTRIBUTES.includes(name) || kept.getAttribute(name) === value) continue;
    if (value === null) kept.removeAttribute(name);
    // The content security policy refuses a style attribute, but not the same through the CSSOM.
    else if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
}

/** @param {Node} kept @param {Node} drawn */
function mergeChildren(kept, drawn) {
  if (!haveSameChildren(kept, drawn)) return rearrangeChildren(kept, drawn);
  for (let old = kept.firstChild, fresh = drawn.firstChild; old && fresh; ) {
    merge(old, fresh);
    old = old.nextSibling;
    fresh = fresh.nextSibling;
  }
}

/** Whether the children match one for one, as they mostly do. @param {Node} kept @param {Node} drawn */
function haveSameChildren(kept, drawn) {
  let old = kept.firstChild;
  let fresh = drawn.firstChild;
  while (old && fresh && identity(old) === identity(fresh)) {
    old = old.nextSibling;
    fresh = fresh.nextSibling;
  }
  return !old && !fresh;
}

/** @param {Node} kept @param {Node} drawn */
function rearrangeChildren(kept, drawn) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of kept.childNodes) {
    const key = identity(node);
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const children = [...drawn.childNodes].map((node) => {
    const match = spare.get(identity(node))?.shift();
    if (match) merge(match, node);
    return match ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  children.forEach((node, place) => {
    if (kept.childNodes[place] === node) return;
    // Moving an element takes its focus and ends a composition, so the others move around it.
    while (node.contains(document.activeElement) && kept.childNodes[place] !== node) {
      kept.appendChild(kept.childNodes[place]);
    }
    if (kept.childNodes[place] !== node) kept.insertBefore(node, kept.childNodes[place] ?? null);
  });
}

/**
 * Gives the descendants of `kept` the handlers of those of `drawn`, which must be an equal node.
 * @type {(kept: Element, drawn: Element) => void}
 */
function renewInnerHandlers(kept, drawn) {
  const fresh = drawn.querySelectorAll(WITH_HANDLERS);
  if (fresh.length === 0) return;
  for (const [place, element] of kept.querySelectorAll(WITH_HANDLERS).entries()) {
    renewHandlers(element, fresh[place]);
  }
}

/** @param {Node} kept @param {Node} drawn */
function merge(kept, drawn) {
  if (kept instanceof Element) {
    renewHandlers(kept, /** @type {Element} */ (drawn));
    // A card with the same label is the same card, and a finger may be sliding it.
    if (firstClass(kept) === "card") return;
    // A move leaves most of a page as it was, and the browser finds that out far faster than we do.
    if (kept.isEqualNode(drawn)) return renewInnerHandlers(kept, /** @type {Element} */ (drawn));
    copyAttributes(/** @type {HTMLElement} */ (kept), /** @type {HTMLElement} */ (drawn));
    mergeChildren(kept, drawn);
  } else if (kept.nodeValue !== drawn.nodeValue) {
    kept.nodeValue = drawn.nodeValue;
  }
}

/**
 * Make `parent` show `children`. A field's drawn `value` shows only until someone types in it.
 * @param {Element} parent
 * @param {...import("./dom.js").Child} children
 */
export function patch(parent, ...children) {
  if (children.length === 1 && children[0] === parent.firstChild) return;
  mergeChildren(parent, h("div", null, ...children));
}

/**
 * Saves building a large element that most moves leave as it is. While `inputs` stay the same, it
 * returns the element that `parent` already shows, which `patch(parent, element)` then leaves alone.
 * @param {Element} parent Its only child is what `draw` gives.
 * @param {unknown} inputs Everything that `draw` and its handlers depend on, as plain data.
 * @param {() => HTMLElement} draw
 */
export function drawIfChanged(parent, inputs, draw) {
  const text = JSON.stringify(inputs);
  if (parent.firstElementChild?.getAttribute("data-inputs") === text)
    return parent.firstElementChild;
  const element = draw();
  element.dataset.inputs = text;
  return element;
}

/**
 * Returns the element of the page's template that has this id.
 * @param {string} id
 */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
