/** The audience beside the stage: how it called the featured round, and who calls best. */

import { DRAMAS } from "../../games/dramas.js";
import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { hasRound, isSettled } from "../../shared/board/scene.js";
import { nameElement } from "../../shared/room/name.js";

/** @typedef {import("../../lib/protocol.js").Roster} Roster */

const MOST_LISTED = 3;

/** @param {import("../../shared/board/scene.js").RoundScene} scene */
function splitElements(scene) {
  const [{ round }, { sideName, hasWon }] = [scene, DRAMAS[scene.round.game]];
  const split = round.predictions ?? [];
  const total = split.reduce((sum, { count }) => sum + count, 0);
  const rows = split
    .slice(0, MOST_LISTED)
    .map(({ choice, count }) =>
      h(
        "li",
        { class: "backing", style: { "--share": `${(100 * count) / total}%` } },
        isSettled(scene) && hasWon(round, choice) && h("b", { class: "gain" }, "✓"),
        nameElement({ name: sideName(round, choice) }),
        format(ngettext("%(count)s call", "%(count)s calls", count), { count }),
      ),
    );
  return total > 0 && [h("h2", null, gettext("The audience calls")), h("ul", null, rows)];
}

/** @param {Roster} roster */
function callerElements({ audience }) {
  const rows = audience
    .slice(0, MOST_LISTED)
    .map((caller) =>
      h("li", null, nameElement(caller), format(gettext("%(right)s of %(made)s right"), caller)),
    );
  return rows.length > 0 && [h("h2", null, gettext("Best callers")), h("ul", null, rows)];
}

/** @param {Roster} roster @param {import("../../shared/board/scene.js").Scene | null} scene Of a round on the screen. */
export function audienceElements(roster, scene) {
  const hasAudience = roster.members.some(
    ({ table, bot, presence }) => table === null && !bot && presence === "here",
  );
  const invite = hasAudience && scene?.round?.predicting;
  return [
    invite && h("p", { class: "call-now" }, gettext("Who will win? Call it on your phone")),
    scene && hasRound(scene) && splitElements(scene),
    callerElements(roster),
  ].flat();
}
