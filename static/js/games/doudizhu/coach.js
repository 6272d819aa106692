/** Doudizhu for a learner: what the rules allow at each step. */

import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { actionOf, isSettled } from "../../shared/board/scene.js";
import { playText } from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("./types.js").Round} Round */

/** @param {Round} round @param {number | undefined} seat */
const partnerHolds = ({ last, landlord }, seat) => last?.seat !== landlord && seat !== landlord;

/** @param {RoundScene} scene */
function goal({ round, me }) {
  return me?.seat === round.landlord
    ? gettext("You are the landlord, alone against the others. Be the first to run out of cards.")
    : gettext("You are a peasant. If any peasant runs out of cards before the landlord, you win.");
}

/** @param {RoundScene} scene */
function onLead({ round }) {
  return round.played === ""
    ? gettext(
        "You are the landlord, so you start. Tap a card or a pair, then Play. The first to run out of cards wins.",
      )
    : gettext(
        "Nobody beat you, so play what you like: one card, a pair, three alike, or five or more in a row. Hint suggests one.",
      );
}

/** @param {RoundScene} scene */
function onAnswer({ round, me, you }) {
  const values = { play: playText(round, known(round.last)) };
  if (partnerHolds(round, me?.seat)) {
    return gettext(
      "That is your partner's play. Peasants win together. Hint says whether to Pass.",
    );
  }
  if (you.can_beat === false) {
    return gettext("Nothing in your hand beats that, so tap Pass. You can play again next time.");
  }
  if (round.last?.kind === "bomb") {
    return gettext(
      "Four alike is a bomb, and raises the points. Only a higher bomb or the jokers together beat it.",
    );
  }
  if (round.last?.kind === "single") {
    return gettext(
      "Tap a higher card, then Play; or Pass. 3 is lowest. Above K come A, 2 and the jokers.",
    );
  }
  return format(
    gettext(
      "To beat: %(play)s. Play a higher one of the same kind and size, or a bomb; or Pass. Hint finds it.",
    ),
    values,
  );
}

/** @param {RoundScene} scene */
function lesson(scene) {
  if (isSettled(scene)) {
    return gettext(
      "Each peasant wins or loses the stake, multiplied by bombs. The landlord settles with each.",
    );
  }
  if (scene.table.phase === "bidding") {
    return gettext(
      "The highest bidder is the landlord, gets extra cards and plays alone. Tap the bulb for a hint.",
    );
  }
  if (scene.table.phase === "doubling") {
    return gettext("Doubling doubles what you win or lose. Tap the bulb for a hint.");
  }
  if (!actionOf(scene, "play")) return goal(scene);
  return scene.round.last ? onAnswer(scene) : onLead(scene);
}

/** @type {import("./types.js").Coach} */
export const coach = { lesson };
