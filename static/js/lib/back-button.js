/**
 * Lets the browser's Back close what is open over the page, by giving each such layer an entry in
 * the history. An entry is not removed when its layer is closed in another way, since going back is
 * asynchronous and would race with the next layer or link. It is used again, or skipped.
 */

const depthNow = () => history.state?.layers ?? 0;
let depth = depthNow();

/**
 * Call this when a sheet opens, so that the Back button can close it.
 * @param {number} count How many are open now.
 */
export function keepEntriesFor(count) {
  if (depthNow() < count) history.pushState({ layers: depthNow() + 1 }, "");
  depth = depthNow();
}

/** @param {() => boolean} closeLayer Says whether there was one to close. */
export function onBack(closeLayer) {
  window.addEventListener("popstate", () => {
    const wentBack = depthNow() < depth;
    depth = depthNow();
    if (wentBack && !closeLayer()) history.back();
  });
}
