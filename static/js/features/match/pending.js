/**
 * A match that the host has asked for while rounds are in play. The podium keeps the tables from
 * dealing again, and this page starts the match once the last round has ended.
 */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isHost } from "../../lib/members.js";
import { button } from "../../shared/controls/controls.js";
import { strip } from "../../shared/controls/strip.js";
import { isInRound } from "../../shared/room/roster.js";

/** @typedef {import("../../lib/protocol.js").Command} Command */

// The last table gets to see how its round ended.
const LAST_RESULT_MS = 5000;

/** @type {{forget: () => void, cancel: () => unknown} | null} */
let pending = null;
let onChange = () => {};

/** @param {() => void} handler */
export function onPendingMatch(handler) {
  onChange = handler;
}

/**
 * @param {import("../../net/room.js").Room} room
 * @param {Command} command The `start_match` to send.
 * @returns {Promise<import("../../lib/protocol.js").Message>} The answer to putting up the podium.
 */
export async function startAfterRounds(room, command) {
  pending?.forget();
  const answer = await room.send({ type: "podium", on: true }, { quiet: true });
  if (answer.type === "error") return answer;
  let timer = 0;

  function forget() {
    for (const stop of stops) stop();
    clearTimeout(timer);
    pending = null;
    onChange();
  }

  function cancel() {
    forget();
    return room.send({ type: "podium", on: false });
  }

  async function start() {
    forget();
    if ((await room.send(command)).type === "error") cancel();
  }

  function onRoster() {
    const isFree = room.roster && !room.roster.tables.some(isInRound);
    if (isFree && !timer) timer = setTimeout(start, LAST_RESULT_MS);
    onChange();
  }

  const stops = [
    room.on("view", (view) => (view.table.podium && isHost(view)) || forget()),
    room.watch("roster", onRoster),
  ];
  pending = { forget, cancel };
  onRoster();
  return answer;
}

/** @param {import("../../lib/protocol.js").Roster} roster */
export function pendingMatchStrip({ tables }) {
  if (!pending) return null;
  const count = tables.filter(isInRound).length;
  const waiting = ngettext(
    "The match starts when %(count)s table has finished. Keep this page open.",
    "The match starts when %(count)s tables have finished. Keep this page open.",
    count,
  );
  return strip(
    "match",
    count > 0 ? format(waiting, { count }) : gettext("The match starts in a moment."),
    button(gettext("Cancel"), pending.cancel, "small"),
  );
}
