/** What happened between two scenes of one Doudizhu round. */

import { format, gettext, pgettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { kindName, playerAt } from "../../shared/board/scene.js";
import { cardName } from "../../shared/cards/names.js";
import { nearlyOutCall, passCall, playCall } from "./calls.js";
import {
  callText,
  cardsLeftText,
  cardsToGo,
  doubleText,
  forcedText,
  isNearlyOut,
  playText,
  wildText,
} from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("./types.js").Player} Player */
/** @typedef {import("../../shared/board/cues.js").Cue} Cue */

/** @type {Record<string, import("../../shared/board/cues.js").Moment>} Each has its own look and sound. */
const MOMENTS = {
  straight: "chain",
  pair_chain: "chain",
  plane: "plane",
  plane_singles: "plane",
  plane_pairs: "plane",
  bomb: "bomb",
  rocket: "rocket",
};

/** @type {(player: Player, text: string, sound: Cue["sound"], speech?: string) => Cue} */
const said = ({ name, seat }, text, sound, speech = text) => ({
  text: `${name}: ${text}`,
  speech,
  voice: seat,
  sound,
});

/** @type {(text: string, look?: "banner" | "spring") => Cue} */
const banner = (text, look = "banner") => ({
  text,
  speech: text,
  sound: look === "spring" ? look : "flourish",
  effect: { look, text },
});

/** @type {(before: Round, round: Round) => Cue[]} */
function playCues(before, round) {
  const last = known(round.last);
  const { seat, cards, kind } = last;
  const player = playerAt(round, seat);
  const cue = said(player, playText(round, last), "play", playCall(round, before.last !== null));
  cue.travel = { from: `.seat[data-key="${seat}"] .count, #hand .ddz-hand`, play: ".to-beat" };
  if (cards.length > 3)
    cue.text += `: ${cards.map((/** @type {string} */ card) => cardName(card)).join(", ")}`;
  const look = MOMENTS[known(kind)];
  if (look) Object.assign(cue, { sound: look, effect: { look, text: kindName(round, kind) } });
  if (kind === "bomb" || kind === "rocket") cue.buzz = [200];
  if (!isNearlyOut(round, player)) return [cue];
  const warning = nearlyOutCall(cardsToGo(round, player));
  return [cue, said(player, cardsLeftText(player.count), "warning", warning)];
}

/** @param {RoundScene} before @param {Round} round @returns {Cue[]} */
function turnCues(before, round) {
  if (round.played !== before.round.played) return round.last ? playCues(before.round, round) : [];
  const player = playerAt(round, before.round.waiting_for[0]);
  if (before.table.phase === "playing") {
    return [said(player, pgettext("turn", "Pass"), "pass", passCall(round, player.seat))];
  }
  if (before.table.phase === "doubling") {
    return round.players
      .filter((each) => each.double)
      .map((each) => said(each, doubleText(each.double), "call"));
  }
  const call = callText(player);
  return call ? [said(player, call, player.bid || player.rob ? "call" : "pass")] : [];
}

/** @param {Round} round @returns {Cue[]} */
function landlordCues(round) {
  const { name } = playerAt(round, known(round.landlord));
  const named = format(gettext("%(name)s is the landlord"), { name });
  const text = round.forced ? `${forcedText()} ${named}` : named;
  return round.wilds ? [{ text }, banner(wildText(round.wilds))] : [{ text, sound: "flourish" }];
}

/** @type {import("./types.js").Board["cues"]} */
export function cues(before, { round, table }) {
  if (before.table.phase === "done") return [];
  const gained = (/** @type {string} */ factor) =>
    round.factors[factor] && !before.round.factors[factor];
  // Giving up can change the step, though nobody has played or passed.
  const givingUp = round.players
    .filter((player) => player.conceded && !playerAt(before.round, player.seat).conceded)
    .map((player) => said(player, gettext("I give up"), "pass"));
  return [
    givingUp.length > 0 ? givingUp : before.table.step !== table.step && turnCues(before, round),
    before.round.landlord === null && round.landlord !== null && landlordCues(round),
    gained("open_hand") && banner(gettext("Open hand")),
    gained("spring") && banner(gettext("Spring"), "spring"),
    gained("reverse_spring") && banner(gettext("Reverse spring"), "spring"),
  ].flatMap((cue) => cue || []);
}
