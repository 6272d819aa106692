/** Building elements. Strings always become text, so a name can never turn into markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * `onclick` and the like take a listener, and `style` an object of CSS properties. `true` sets an
 * empty attribute and `false` none, except under `aria-`. Null and undefined set none.
 * @typedef {Record<string, any> | null} Attributes
 */

/** @typedef {Record<string, (event: Event) => unknown>} Handlers By the type of event. */

/** @type {WeakMap<EventTarget, Handlers>} */
const handlers = new WeakMap();

/**
 * All elements share this listener, so that `patch` can replace their handlers.
 * @param {Event} event
 */
function callHandler(event) {
  handlers.get(/** @type {EventTarget} */ (event.currentTarget))?.[event.type]?.(event);
}

/** @type {(element: Element, byType: Handlers) => void} */
function setHandlers(element, byType) {
  handlers.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, callHandler);
}

/** Matches the elements that have handlers. */
export const WITH_HANDLERS = "[data-on]";

/** Give `kept` the handlers of `drawn` in place of its own. @type {(kept: Element, drawn: Element) => void} */
export function renewHandlers(kept, drawn) {
  const byType = handlers.get(drawn);
  if (byType) setHandlers(kept, byType);
  else handlers.delete(kept);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes | undefined} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      element.setAttribute("data-on", "");
      setHandlers(element, { ...handlers.get(element), [name.slice(2)]: value });
    } else if (name === "style") {
      for (const property of Object.keys(value)) {
        element.style.setProperty(property, String(value[property]));
      }
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) {
      element.setAttribute(name, "");
    }
  }
  append(element, children);
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function append(parent, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(parent, child);
    else if (typeof child === "number") parent.append(String(child));
    else if (child) parent.append(child);
  }
}
