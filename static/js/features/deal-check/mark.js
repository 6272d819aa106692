/** The small mark that says how the last deal checked out, and the warning when one did not. */

import { h, svg } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { openSheet } from "../../lib/sheet.js";
import { resultOf } from "../../shared/fair-deal/notebook.js";
import { problemList, verdictLabel } from "./wording.js";

const SHIELD = "M12 3l8 3v6c0 4.5-3.2 7.8-8 9-4.8-1.2-8-4.5-8-9V6z";
/** @type {Record<string, string>} */
const EMBLEMS = { checked: "M8.5 12l2.5 2.5 4.5-5", mismatch: "M12 8v4.5M12 16v.1" };

/** @param {string} verdict */
export const shield = (verdict) =>
  svg(
    "svg",
    { class: `icon shield shield-${verdict}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SHIELD + (EMBLEMS[verdict] ?? "") }),
  );

/**
 * @param {import("../../net/room.js").Room} room
 * @param {import("./checker.js").Checker} checker
 * @param {() => void} explain
 * @returns {HTMLElement}
 */
export function createCheckMark(room, checker, explain) {
  const mark = h("button", { type: "button", class: "check-mark", hidden: true, onclick: explain });
  const banner = h(
    "button",
    { type: "button", class: "banner check-banner", hidden: true, onclick: explain },
    gettext("A deal in this room failed its check"),
  );
  document.body.prepend(banner);
  /** @type {import("../../lib/sheet.js").Sheet | undefined} */
  let warning;

  function draw() {
    const book = checker.read();
    const round = room.view?.table.round;
    const verdict = (round && resultOf(book, round)?.verdict) ?? "waiting";
    // Practice deals its first round before the page loads, which is nothing to tell a learner.
    mark.hidden = !round || (verdict === "joined" && Boolean(room.view?.table.practice));
    mark.dataset.verdict = verdict;
    patch(mark, shield(verdict), h("span", null, verdictLabel(verdict)));
    banner.hidden = !book.results.some((result) => result.verdict === "mismatch");
  }

  /** The warning stays up until it is acknowledged, in this tab or another. */
  function updateWarning() {
    const unread = checker
      .read()
      .results.filter((result) => result.verdict === "mismatch" && !result.acknowledged);
    if (unread.length > 0 && !warning) warning = warn(unread, checker.acknowledge);
    if (unread.length === 0 && warning) {
      warning.close();
      warning = undefined;
    }
  }

  for (const handler of [draw, updateWarning]) {
    room.on("view", handler);
    checker.onChange(handler);
  }
  return mark;
}

/**
 * @param {import("../../shared/fair-deal/notebook.js").Result[]} results
 * @param {() => void} onclick
 */
function warn(results, onclick) {
  navigator.vibrate?.([300, 100, 300]);
  return openSheet({
    title: gettext("This deal does not check out"),
    className: "check-warning",
    alert: true,
    content: [
      shield("mismatch"),
      results.map(problemList),
      h(
        "p",
        null,
        gettext("The server is faulty, or someone has tampered with it. Tell the table."),
      ),
      h(
        "button",
        { type: "button", class: "button primary wide", onclick },
        gettext("I understand"),
      ),
    ],
  });
}
