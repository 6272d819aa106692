/** What the bot would have done in place of the move on show. It is asked only when switched on. */

import { withRecord } from "../../games/narrator.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { askServer } from "../../net/ask-server.js";

/** @typedef {import("../../games/narrator.js").Frame} Frame */

/** The bot is asked only once the slider has rested, and not about each move that it passes. */
const SETTLE_MS = 200;

/**
 * @param {import("../../lib/protocol.js").RoundRecord} record
 * @param {Frame[]} frames
 * @param {import("../../games/narrator.js").Narrator} narrator
 */
export function createAdvice(record, frames, narrator) {
  /** @type {Map<number, Frame & {same: boolean}>} By the frame that follows the real move. */
  const answers = new Map();
  let isOn = false;
  let shown = 0;
  let settling = 0;

  /** @param {number} index */
  function showFor(index) {
    shown = index;
    clearTimeout(settling);
    const answer = answers.get(index);
    if (!isOn) say(gettext("See what the bot would have played."));
    else if (!frames[index - 1]?.advisable) say(gettext("Step to a move to hear the bot."));
    else if (answer) tell(answer, frames[index - 1]);
    else {
      say(gettext("The bot is thinking…"));
      settling = setTimeout(() => ask(index), SETTLE_MS);
    }
  }

  /** @param {number} index */
  async function ask(index) {
    try {
      // The page's own query names the round's table.
      answers.set(index, await askServer(`advice/${index - 1}.json${location.search}`));
      if (shown === index) showFor(index);
    } catch (error) {
      if (shown === index && isOn) say(/** @type {Error} */ (error).message);
    }
  }

  /** @type {(answer: Frame & {same: boolean}, before: Frame) => void} */
  function tell(answer, before) {
    if (answer.same || !answer.move) {
      say(`✓ ${gettext("The bot would do the same.")}`);
      return;
    }
    const { round } = withRecord(answer, record);
    const { text, cards } = narrator.tell(answer.move, before.round, round);
    patch(output, h("span", null, gettext("The bot:"), " ", h("b", null, text)), cards);
  }

  /** @param {string} text */
  const say = (text) => patch(output, h("span", { class: "muted" }, text));

  function toggle() {
    isOn = !isOn;
    button.setAttribute("aria-pressed", String(isOn));
    showFor(shown);
  }

  const button = h(
    "button",
    { type: "button", class: "chip", "aria-pressed": false, onclick: toggle },
    gettext("Ask the bot"),
  );
  const output = h("div", { class: "advice-answer", "aria-live": "polite" });
  return { element: h("div", { class: "advice" }, button, output), showFor };
}
