/** What happened between two scenes of one Doudizhu round. */

import { cardName, faceName } from "../../cards/names.js";
import { kindName, playerAt } from "../../felt/scene.js";
import { format, gettext, pgettext } from "../../lib/i18n.js";
import { callText, cardsLeftText, forcedText, isNearlyOut, playText } from "./words.js";

/** @typedef {import("../../felt/scene.js").RoundScene} RoundScene */
/** @typedef {import("../../felt/scene.js").Round} Round */
/** @typedef {import("../../felt/cues.js").Cue} Cue */

const LONG_PLAY_CARDS = 6;

/** @param {{name: string}} player @param {string} speech @param {Cue["sound"]} sound @returns {Cue} */
const said = ({ name }, speech, sound) => ({ text: `${name}: ${speech}`, speech, sound });

/** @param {string} text @returns {Cue} */
const banner = (text) => ({
  text,
  speech: text,
  sound: "flourish",
  effect: { look: "banner", text },
});

/** @param {Round} round @returns {Cue[]} */
function playCues(round) {
  const { seat, cards, kind } = round.last;
  const player = playerAt(round, seat);
  const cue = said(player, playText(round, round.last), "play");
  const text = kindName(round, kind);
  cue.travel = { from: `.seat[data-key="${seat}"] .count, #hand .ddz-hand`, play: ".to-beat" };
  if (cards.length > 3)
    cue.text += `: ${cards.map((/** @type {string} */ card) => cardName(card)).join(", ")}`;
  if (kind === "bomb" || kind === "rocket") {
    Object.assign(cue, { sound: "bomb", buzz: [200], effect: { look: kind, text } });
  } else if (cards.length >= LONG_PLAY_CARDS) {
    Object.assign(cue, { sound: "flourish", effect: { look: "banner", text } });
  }
  return isNearlyOut(round, player)
    ? [cue, said(player, cardsLeftText(player.count), "warning")]
    : [cue];
}

/** @param {RoundScene} before @param {Round} round @returns {Cue[]} */
function turnCues(before, round) {
  if (round.played !== before.round.played) return round.last ? playCues(round) : [];
  const player = playerAt(round, before.round.waiting_for[0]);
  if (before.table.phase === "playing") return [said(player, pgettext("turn", "Pass"), "pass")];
  if (before.table.phase === "doubling") {
    return round.players
      .filter((each) => each.double)
      .map((each) => said(each, pgettext("turn", "Double"), "call"));
  }
  const call = callText(player);
  return call ? [said(player, call, player.bid || player.rob ? "call" : "pass")] : [];
}

/** @param {Round} round @returns {Cue[]} */
function landlordCues(round) {
  const { name } = playerAt(round, round.landlord);
  const named = format(gettext("%(name)s is the landlord"), { name });
  const text = round.forced ? `${forcedText()} ${named}` : named;
  const wild = round.wild && format(gettext("Wild %(face)s"), { face: faceName(round.wild) });
  return wild ? [{ text }, banner(wild)] : [{ text, sound: "flourish" }];
}

/** @type {import("../index.js").Board["cues"]} */
export function cues(before, { round, table }) {
  if (before.table.phase === "done") return [];
  const gained = (/** @type {string} */ factor) =>
    round.factors[factor] && !before.round.factors[factor];
  return [
    before.table.step !== table.step && turnCues(before, round),
    before.round.landlord === null && round.landlord !== null && landlordCues(round),
    gained("open_hand") && banner(gettext("Open hand")),
    gained("spring") && banner(gettext("Spring")),
    gained("reverse_spring") && banner(gettext("Reverse spring")),
  ].flatMap((cue) => cue || []);
}
