/** Marks each listed round with what this browser found when it checked that deal at the table. */

import { shield } from "../../features/deal-check/mark.js";
import { verdictLabel } from "../../features/deal-check/wording.js";
import { h } from "../../lib/dom.js";
import { getPreference } from "../../lib/preferences.js";
import { emptyNotebook, resultOf } from "../../shared/fair-deal/notebook.js";

/** @param {string} code */
export function markCheckedDeals(code) {
  const notebook = getPreference(`deals.${code}`, emptyNotebook());
  for (const heading of document.querySelectorAll("[data-commitment]")) {
    const { number, commitment = "" } = /** @type {HTMLElement} */ (heading).dataset;
    const verdict = resultOf(notebook, { number: Number(number), commitment })?.verdict;
    if (!verdict) continue;
    const look = `round-check round-check-${verdict}`;
    heading.append(h("span", { class: look }, shield(verdict), verdictLabel(verdict)));
  }
}
