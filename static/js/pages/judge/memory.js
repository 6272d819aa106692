/** Keeps the question through a reload. Each tab has its own, as has each link from a scorepad. */

/** @typedef {{game: string, rules: import("../../lib/protocol.js").Rules, wild: string, text: string}} Question */

const KEY = `paizhuo.judge${location.search}`;

/** @param {Question} question */
export function remember(question) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(question));
  } catch {
    // Where storage is refused, the question lasts as long as the page.
  }
}

/** @returns {Question | null} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
