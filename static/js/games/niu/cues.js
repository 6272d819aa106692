/** What happened between two scenes of one Niu round. */

import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { kindName, playerAt } from "../../shared/board/scene.js";
import { ranked } from "./words.js";

/** @typedef {import("../../shared/board/cues.js").Cue} Cue */
/** @typedef {import("./types.js").Round} Round */

/** A hand that pays at least this much gets a fanfare. */
const FANFARE_PAYS = 3;

/** @param {Round} round @param {import("./types.js").Player} player @returns {Cue} */
function handCue(round, { seat, name, kind, pays }) {
  const speech = kindName(round, kind);
  return {
    text: `${name}: ${speech}`,
    speech,
    voice: seat,
    sound: known(pays) >= FANFARE_PAYS ? "flourish" : "play",
  };
}

/** @param {Round} round @returns {Cue} */
function bankerCue(round) {
  const { name } = playerAt(round, known(round.banker));
  const drawn = round.contenders.length > 1;
  const text = format(
    drawn ? gettext("%(name)s wins the draw for the bank") : gettext("%(name)s takes the bank"),
    { name },
  );
  return { text, speech: text, sound: "call", effect: { look: "banner", text } };
}

/** @type {import("./types.js").Board["cues"]} */
export function cues(before, { round, table, unrevealed }) {
  if (table.phase === "done") {
    return unrevealed < before.unrevealed ? [handCue(round, ranked(round)[unrevealed])] : [];
  }
  const shown = round.players.filter(
    (player) => player.cards && !playerAt(before.round, player.seat).shown,
  );
  const banked = before.round.banker === null && round.banker !== null;
  return [...(banked ? [bankerCue(round)] : []), ...shown.map((player) => handCue(round, player))];
}
