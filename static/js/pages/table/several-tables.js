/** What the table's page shows only in a room of several tables, or in a match. */

import { matchStatus, progressText, skillText, standingText } from "../../features/match/words.js";
import { followingText } from "../../features/tables/following.js";
import { backToOwnTable } from "../../features/tables/watching.js";
import { h } from "../../lib/dom.js";
import { format, gettext, pgettext } from "../../lib/i18n.js";
import { part, patch } from "../../lib/patch.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { actionOf, isUnfolding } from "../../shared/board/scene.js";
import { actionButton, keyedButton, PRIMARY, SECONDARY } from "../../shared/controls/button.js";
import { hasPlayedStage, matchIsOn, matchWaits } from "../../shared/room/match-state.js";
import { timeLeftElement } from "../../shared/room/match-time.js";

/**
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {Awaited<ReturnType<typeof startParty>>} Party
 */

/**
 * @param {import("../../net/room.js").Room} room
 * @param {import("./panels/index.js").Panels} panels
 */
export async function startParty(room, panels) {
  await addStylesheet("several-tables").catch(() => null);
  const matchLine = h("aside", { class: "match-line", "aria-label": gettext("The match") });
  part("bar").before(matchLine);

  /** @param {Scene} scene */
  const isVisiting = ({ table, you }) => room.heldTo !== null && table.number !== you.table;

  return {
    /** @param {Scene} scene */
    drawMatchLine({ table, you, unrevealed }) {
      // The standing would give away an ending that is still being shown.
      if (unrevealed > 0) return;
      const { match } = table;
      const awaitsPodium = match?.on_podium && !table.podium_shown;
      const shown =
        match && (awaitsPodium || matchWaits(table) || (matchIsOn(table) && !table.real_cards));
      const parts = shown ? [progressText(table, match), standingText(match, you.match)] : [];
      patch(
        matchLine,
        timeLeftElement(shown ? match : null, room.serverNow),
        parts.map((text, index) => text && h(index === 0 ? "span" : "b", null, text)),
      );
      matchLine.hidden = !shown;
    },

    /**
     * Draws the bar's button that names this table and opens the list of all tables.
     * @param {Scene} scene
     */
    tableButton: ({ table: { number, tables } }) =>
      tables > 1 &&
      keyedButton(
        "tables",
        [h("small", null, pgettext("over its number", "Table")), " ", h("b", null, number)],
        panels.openTables,
        { class: "button quiet round table-number", title: gettext("All tables") },
      ),

    /**
     * Returns a status line for a match or another table, or null where the usual one will do.
     * @param {Scene} scene
     */
    status(scene) {
      const { number, tables } = scene.table;
      if (isVisiting(scene) || (tables > 1 && scene.you.table === null && !scene.me)) {
        return followingText() ?? format(gettext("You are watching table %(number)s."), { number });
      }
      return matchStatus(scene);
    },

    skillText,

    /** @param {Scene} scene */
    buttons(scene) {
      const { table, you } = scene;
      const tables = actionButton("tables", gettext("All tables"), panels.openTables, SECONDARY);
      if (isVisiting(scene) && you.table !== null) {
        const back = () => backToOwnTable(room);
        return [tables, actionButton("back", gettext("Back to my table"), back, PRIMARY)];
      }
      // The audience's calls need the room, and the bar has this button too.
      if (you.table === null) return [table.tables > 1 && !actionOf(scene, "predict") && tables];
      if (isUnfolding(scene) || !hasPlayedStage(table)) return [];
      return [
        actionButton("standings", gettext("Standings"), panels.openScores, SECONDARY),
        table.match?.state === "playing" && table.tables > 1 && tables,
      ];
    },
  };
}
