/** The bot's advice for the present turn, in any game. It is asked for once, and only by a tap. */

import { acting } from "../../lib/act.js";
import { gettext } from "../../lib/i18n.js";
import { keyedButton, SECONDARY } from "../controls/button.js";
import { icon } from "../controls/icons.js";
import { perform } from "./perform.js";
import { actionOf } from "./scene.js";

/**
 * @typedef {import("../../lib/wire.js").Hints} Hint
 * @typedef {import("./scene.js").Scene} Scene
 */

/**
 * @param {import("../../net/room.js").Room} room
 * @param {() => void} redraw
 */
export function createAdvice(room, redraw) {
  /** @type {{step?: string, hint?: Hint, taps: number, note?: string}} */
  let turn = { taps: 0 };

  /** Returns this turn's advice, or nothing once the turn is over or hints are switched off. */
  const current = () => (turn.step === room.view?.table.step && room.can("hint") ? turn : null);

  /** @param {(hint: Hint, tapsBefore: number) => string} follow Acts on it, and says why. */
  async function ask(follow) {
    if (!current()) turn = { step: room.view?.table.step, taps: 0 };
    const asked = turn;
    if (!asked.hint) {
      const answer = await room.send({ type: "hint" });
      if (answer.type !== "hint" || current() !== asked) return;
      asked.hint = answer;
    }
    asked.note = follow(asked.hint, asked.taps++);
    perform([{ text: asked.note }]);
    redraw();
  }

  /** A bot may think for seconds, and the player need not wait for it. @param {() => unknown} work */
  const unhurried = (work) => acting(work, { holdsOthers: false });

  return {
    /** Returns the reason that is being shown. */
    note: () => current()?.note,

    /**
     * Returns the advice while its reason is shown, and nothing once the player has tapped past it.
     */
    shown: () => (current()?.note === turn.hint?.why ? current()?.hint : undefined),

    /** Hides the reason, because the player has picked something else. */
    dismiss() {
      turn.note = undefined;
    },

    /** @param {Scene} scene @param {Parameters<typeof ask>[0]} follow */
    playButton: (scene, follow) =>
      actionOf(scene, "hint") &&
      keyedButton("hint", gettext("Hint"), () => {}, {
        ...SECONDARY,
        ...unhurried(() => ask(follow)),
      }),

    /**
     * This button is small, because it stands beside a whole row of bids or bets.
     * @param {Scene} scene
     */
    choiceButton: (scene) =>
      actionOf(scene, "hint") &&
      keyedButton("hint", icon("hint"), () => {}, {
        class: "button round hint",
        "aria-label": gettext("Hint"),
        title: gettext("Hint"),
        ...unhurried(() => ask((hint) => hint.why)),
      }),
  };
}

/**
 * Returns a button's attributes, with a mark if it is the advised one.
 * @template {object} T
 * @param {T} look
 * @param {boolean | undefined} advised
 */
export const marked = (look, advised) => ({
  ...look,
  "data-advised": Boolean(advised),
  "aria-describedby": advised ? "prompt" : null,
});
