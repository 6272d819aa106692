/**
 * Takes turns among things that each want the screen for a while. It never falls behind: whatever
 * has waited too long is dropped, since the tiles show it too.
 */

const SHOWN_MS = 3000;
const LONGEST_WAIT_MS = 5000;

/**
 * @template {{weight: number}} Item The heavier goes first, and among equals the earlier.
 * @param {(item: Item | null) => void} show Null takes the last one away.
 * @param {() => number} restMs How long the screen stays free after each.
 */
export function highlightQueue(show, restMs) {
  /** @type {{item: Item, at: number}[]} */
  let waiting = [];
  let timer = 0;

  function showNext() {
    waiting = waiting.filter(({ at }) => Date.now() - at <= LONGEST_WAIT_MS);
    const next = waiting.sort((a, b) => b.item.weight - a.item.weight || a.at - b.at).shift();
    timer = next ? setTimeout(rest, SHOWN_MS) : 0;
    if (next) show(next.item);
  }

  function rest() {
    show(null);
    timer = setTimeout(showNext, restMs());
  }

  return {
    /** @param {Item} item */
    add(item) {
      waiting.push({ item, at: Date.now() });
      // The first is shown after a delay, so that the most important of a batch comes first.
      timer = timer || setTimeout(showNext);
    },
    clear() {
      if (!timer) return;
      clearTimeout(timer);
      [waiting, timer] = [[], 0];
      show(null);
    },
  };
}
