/** Fetches the analysis board's files while a result is on show, so that the board opens at once. */

const FILES = ["analysis/main.js", "analysis.css"];
let isFetched = false;

/** Safari has no `<link rel="prefetch">`, but keeps what a script has fetched. */
export function prefetchAnalysis() {
  if (isFetched) return;
  isFetched = true;
  for (const file of FILES) {
    const fetching = fetch(new URL(`../../../bundles/${file}`, import.meta.url).href);
    // If this fails, the board's own page fetches the file.
    fetching.then((answer) => answer.blob()).catch(() => {});
  }
}
