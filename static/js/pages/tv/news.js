/** Lets the story's lines take turns under the featured table. It never falls behind the play. */

import { TILES } from "../../games/index.js";
import { format, gettext } from "../../lib/i18n.js";
import { roundKey } from "../../shared/board/scene.js";
import { tell, WEIGHTS } from "./story.js";

const SHOWN_MS = 5000;
/** A line that has waited longer than this, times its weight, is no longer news. */
const LONGEST_WAIT_MS = 4000;

export function createNews() {
  /** @type {(import("./story.js").Line & {at: number})[]} */
  let waiting = [];
  /** @type {{text: string, until: number} | null} */
  let shown = null;
  /** @type {import("./story.js").Story | null} */
  let story = null;
  /** @type {Map<number, {round: string, keys: Set<string>}>} What each table's round has had. */
  const seen = new Map();

  return {
    /** @param {import("../../lib/protocol.js").Roster} roster @param {number} now */
    noteRoster(roster, now) {
      const told = tell(story, roster);
      story = told.story;
      waiting.push(...told.lines.map((line) => ({ ...line, at: now })));
    },

    /**
     * Looks for bombs and great hands.
     * @param {import("../../shared/board/scene.js").RoundScene} scene
     * @param {boolean} isNews If not, they are only noted.
     * @param {number} now
     */
    noteTable(scene, isNews, now) {
      const [{ number }, round] = [scene.table, roundKey(scene)];
      const known = seen.get(number);
      const keys = known?.round === round ? known.keys : new Set();
      seen.set(number, { round, keys });
      if (scene.round.void) return;
      for (const { key, title, player } of TILES[scene.round.game].highlights(scene)) {
        const text = gettext("%(title)s for %(name)s at table %(number)s!");
        const line = { text: format(text, { title, name: player.name, number }), at: now };
        if (isNews && !keys.has(key)) waiting.push({ ...line, weight: WEIGHTS.table });
        keys.add(key);
      }
    },

    /** Returns the line to show now, if any. @param {number} now */
    current(now) {
      waiting = waiting.filter(({ at, weight }) => now - at <= LONGEST_WAIT_MS * weight);
      if (!shown || now >= shown.until) {
        const next = waiting.sort((a, b) => b.weight - a.weight || b.at - a.at).shift();
        shown = next ? { text: next.text, until: now + SHOWN_MS } : null;
      }
      return shown?.text ?? null;
    },
  };
}
