/** The board's address, and the way back. However long one browses, it is one entry in the history. */

/** Safari throws once the address is changed a hundred times in quick succession. */
const REMEMBER_MS = 400;
let remembering = 0;

/** Returns the frame that a link or a reload asks for, if any. @param {number} last */
export function frameInAddress(last) {
  const frame = Number.parseInt(location.hash.slice(1), 10);
  return Number.isNaN(frame) ? null : Math.min(Math.max(frame, 0), last);
}

/** @param {number} frame */
export function keepInAddress(frame) {
  clearTimeout(remembering);
  const remember = () => history.replaceState(history.state, "", `#${frame}`);
  remembering = setTimeout(remember, REMEMBER_MS);
}

/**
 * Has the arrow do what the browser's Back does, for someone who came from the table or the list of
 * rounds. Anyone else follows its link to the table.
 */
export function makeBackReturn() {
  document.querySelector(".page-bar")?.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const cameFromHere =
      document.referrer.startsWith(`${location.origin}/r/`) && history.length > 1;
    if (!link || link.download || (!link.rel && !cameFromHere)) return;
    event.preventDefault();
    if (link.rel) location.replace(link.href);
    else history.back();
  });
}
