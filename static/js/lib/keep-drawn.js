/** Drawing a panel again without disturbing it. */

/**
 * Keep `parent` showing what `render` gives. Only the parts that changed are replaced, so that a
 * view which arrives in mid-tap takes neither the tap nor the focus away. A part that is kept
 * gets the new `onclick` handlers, so these must not refer to the elements that they were made with.
 * @param {HTMLElement} parent
 * @param {() => (HTMLElement | false | null | undefined)[]} render
 * @returns {() => void} Draws again.
 */
export function keepDrawn(parent, render) {
  /** @type {{shown: Node, markup: string}[]} */
  const parts = [];
  const controls = () => [...parent.querySelectorAll("button, a")];

  function draw() {
    const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
    const fresh = render();
    for (const { shown } of parts.splice(fresh.length)) parent.removeChild(shown);
    fresh.forEach((element, index) => {
      const markup = element ? element.outerHTML : "";
      if (parts[index]?.markup === markup) {
        if (element) renewHandlers(/** @type {Element} */ (parts[index].shown), element);
        return;
      }
      const shown = element || document.createTextNode("");
      if (parts[index]) parent.replaceChild(shown, parts[index].shown);
      else parent.append(shown);
      parts[index] = { shown, markup };
    });
    if (focused >= 0 && !parent.contains(document.activeElement)) {
      /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
    }
  }

  draw();
  return draw;
}

/**
 * The same markup may stand for other data, which only the handlers know of.
 * @type {(kept: Element, fresh: Element) => void}
 */
function renewHandlers(kept, fresh) {
  /** @type {HTMLElement} */ (kept).onclick = /** @type {HTMLElement} */ (fresh).onclick;
  [...fresh.children].forEach((child, index) => {
    renewHandlers(kept.children[index], child);
  });
}
