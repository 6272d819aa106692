/**
 * Every view is drawn afresh and then merged into the page. An element that is still there is
 * kept, with its focus and scroll position, and only new elements play their entrance.
 *
 * Siblings match by tag and `data-key` (a card by its label). Of listeners only `onclick` is
 * carried over, so any other must not depend on the view that it was drawn from.
 */

import { h } from "./dom.js";

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key");
  if (node.classList.contains("card")) return `card ${key} ${node.getAttribute("aria-label")}`;
  return `${node.nodeName} ${key ?? node.classList[0]}`;
}

/** @param {HTMLElement} kept @param {HTMLElement} drawn */
function copyAttributes(kept, drawn) {
  for (const name of kept.getAttributeNames()) {
    if (!drawn.hasAttribute(name)) kept.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (kept.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not the same through the CSSOM.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  kept.onclick = drawn.onclick;
}

/** @param {Node} kept @param {Node} drawn */
function mergeChildren(kept, drawn) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of kept.childNodes) {
    const key = identity(node);
    spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const children = [...drawn.childNodes].map((node) => {
    const match = spare.get(identity(node))?.shift();
    if (match) merge(match, node);
    return match ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  children.forEach((node, place) => {
    if (kept.childNodes[place] !== node) kept.insertBefore(node, kept.childNodes[place] ?? null);
  });
}

/** @param {Node} kept @param {Node} drawn */
function merge(kept, drawn) {
  if (kept instanceof Element) {
    // A card with the same label is the same card, and a finger may be sliding it.
    if (kept.classList.contains("card")) return;
    copyAttributes(/** @type {HTMLElement} */ (kept), /** @type {HTMLElement} */ (drawn));
    mergeChildren(kept, drawn);
  } else if (kept.nodeValue !== drawn.nodeValue) {
    kept.nodeValue = drawn.nodeValue;
  }
}

/**
 * @param {Element} parent
 * @param {...import("./dom.js").Child} children
 */
export function patch(parent, ...children) {
  mergeChildren(parent, h("div", null, ...children));
}

/**
 * An element of the page's template.
 * @param {string} id
 */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
