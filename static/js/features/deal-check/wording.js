/** The deal check's findings in words. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";

/** @param {import("../../shared/fair-deal/verdict.js").Verdict | "waiting"} verdict */
export const verdictLabel = (verdict) =>
  ({
    waiting: gettext("Deal sealed"),
    checked: gettext("Deal checked"),
    mismatch: gettext("Check failed"),
    resealed: gettext("Seal was replaced"),
    watched: gettext("Not dealt in"),
    joined: gettext("Seal not seen"),
    late: gettext("Cut came too late"),
    elsewhere: gettext("Cut by another browser"),
    unseen: gettext("Cards not seen"),
  })[verdict];

/** @param {import("../../shared/fair-deal/notebook.js").Result} result */
export const roundName = ({ table = 1, number }) =>
  table === 1
    ? format(gettext("Round %(number)s"), { number })
    : format(gettext("Table %(table)s, round %(number)s"), { table, number });

/** @param {import("../../shared/fair-deal/notebook.js").Result} result */
export function problemList(result) {
  const texts = {
    commitment: gettext("The deal did not use the secret that was sealed beforehand."),
    secret: gettext("The revealed secret does not fit its seal."),
    cut: gettext("Your cut was accepted, and then changed or left out."),
    cards: gettext("The cards are not the ones that the secret deals."),
    draw: gettext("The landlord or wild card is not the one that the secret draws."),
  };
  return h(
    "div",
    { class: "check-problems" },
    h("strong", null, roundName(result)),
    h(
      "ul",
      { class: "points" },
      result.problems.map((problem) => h("li", { "data-problem": problem }, texts[problem])),
    ),
  );
}
