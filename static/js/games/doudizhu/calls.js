/** What players call out as they play. It depends on nothing but what everyone has seen. */

import { format, gettext, pgettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { kindName } from "../../shared/board/scene.js";
import { faceName } from "../../shared/cards/names.js";

/** @typedef {import("./types.js").Round} Round */

/** Returns a face as it is said aloud. The picture cards have nicknames. @param {string} face */
function spokenFace(face) {
  /** @type {Record<string, string>} */
  const names = {
    2: pgettext("call", "two"),
    J: pgettext("call", "jack"),
    Q: pgettext("call", "queen"),
    K: pgettext("call", "king"),
    A: pgettext("call", "ace"),
  };
  return names[face] ?? faceName(face);
}

/**
 * Picks one of the calls from public facts, so that every screen picks the same one.
 * @type {(calls: string[], round: Round, seat: number) => string}
 */
const oneOf = (calls, round, seat) => calls[(round.played.length / 2 + seat) % calls.length];

/**
 * Returns the words for a pass. They must not reveal whether the player could have played.
 * @type {(round: Round, seat: number) => string}
 */
export const passCall = (round, seat) =>
  oneOf(
    [pgettext("call", "Pass"), pgettext("call", "Can't beat it"), pgettext("call", "Go on")],
    round,
    seat,
  );

/**
 * Returns what is called out for the play in `round.last`.
 * @type {(round: Round, answers: boolean) => string}
 */
export function playCall(round, answers) {
  const { seat, cards, kind, faces } = known(round.last);
  const face = spokenFace((faces ?? cards[0])[0]);
  if (kind === "single") return face;
  if (kind === "pair") return format(pgettext("call", "Pair of %(face)ss"), { face });
  if (kind === "trio") return format(pgettext("call", "Three %(face)ss"), { face });
  if (!answers || kind === "bomb" || kind === "rocket") return kindName(round, kind);
  return oneOf([pgettext("call", "Over you"), pgettext("call", "Got that")], round, seat);
}

/** @param {number} toGo One or two. */
export const nearlyOutCall = (toGo) =>
  toGo === 1 ? gettext("Only one card left") : gettext("Only two cards left");
