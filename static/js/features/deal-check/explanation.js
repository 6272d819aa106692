/** The sheet behind the mark: what was found, how the check works, and where it stops. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";
import { section } from "../../shared/controls/controls.js";
import { openDeals } from "../../shared/fair-deal/notebook.js";
import { shield } from "./mark.js";
import { problemList, roundName, verdictLabel } from "./wording.js";

/** @typedef {import("../../shared/fair-deal/notebook.js").Result} Result */

/**
 * @param {import("../../net/room.js").Room} room
 * @param {import("./checker.js").Checker} checker
 */
export function openExplanation(room, checker) {
  const book = checker.read();
  const newestFirst = [...book.results].reverse();
  const [latest] = newestFirst;
  const here = room.view?.table;
  const waiting = openDeals(book)
    .filter(({ table, number }) => table === here?.number && number < here.next.number)
    .map(({ number }) => number);
  const steps = [
    gettext("Before the deal, the server picks a secret and shows everyone its seal."),
    gettext("Each phone then cuts with a random number. The secret and the cuts fix every card."),
    gettext("After the round the secret is revealed, and your phone deals again to compare."),
  ];
  const limits = [
    gettext("The person running the server can still see every hand, by reading its database."),
    gettext("They could also take a seat and choose their own cut last, which steers the deal."),
    gettext("This page comes from the same server, so the check is only as honest as the page."),
  ];
  /** @param {string[]} lines */
  const items = (lines) => lines.map((line) => h("li", null, line));
  /** @param {number} number */
  const unchecked = (number) =>
    format(gettext("Round %(number)s is checked when its secret is revealed."), { number });

  openSheet({
    title: gettext("Is the deal fair?"),
    content: [
      waiting.map((number) => h("p", { class: "note" }, unchecked(number))),
      latest && finding(latest, true),
      section(gettext("How it works"), h("ol", { class: "points" }, items(steps))),
      section(
        gettext("What it proves"),
        h(
          "p",
          null,
          gettext("The server chose its secret without knowing your cut, and dealt from it."),
        ),
      ),
      section(gettext("What it does not prove"), h("ul", { class: "points" }, items(limits))),
      newestFirst.length > 1 &&
        section(
          gettext("Earlier rounds"),
          newestFirst.slice(1).map((result) => finding(result, false)),
        ),
    ],
  });
}

/** @type {(result: Result, open: boolean) => HTMLElement} */
function finding(result, open) {
  const { verdict } = result;
  const figures = [
    [gettext("Seal (SHA-256 of the secret)"), result.promise],
    [gettext("Your cut"), result.cut],
    [gettext("Secret"), result.secret],
  ];
  return h(
    "details",
    { class: "fold", open },
    h(
      "summary",
      null,
      shield(verdict),
      h("span", null, roundName(result), " · ", verdictLabel(verdict)),
    ),
    verdict === "mismatch" ? problemList(result) : h("p", null, meaning(verdict)),
    h(
      "details",
      { class: "fold", open: verdict === "mismatch" },
      h("summary", { class: "muted" }, gettext("The numbers behind it")),
      figures.map(
        ([label, hex]) => hex && h("p", { class: "muted" }, label, h("br"), h("code", null, hex)),
      ),
    ),
  );
}

/** @param {Exclude<Result["verdict"], "mismatch">} verdict */
const meaning = (verdict) =>
  ({
    checked: gettext(
      "The secret fits its seal, your cut was used, and your cards are the right ones.",
    ),
    resealed: gettext(
      "The secret fits its seal and the cards, but that seal replaced an earlier one, and this browser did not see why.",
    ),
    watched: gettext("The secret fits its seal. You had no cards and no cut in this round."),
    joined: gettext("The secret fits the cards, but this browser saw no seal before the deal."),
    late: gettext("The secret fits its seal and the cards, but your cut was not there in time."),
    elsewhere: gettext(
      "The secret fits its seal and the cards, but another browser made your cut.",
    ),
    unseen: gettext("The secret fits its seal and your cut was used. You never saw your cards."),
  })[verdict];
