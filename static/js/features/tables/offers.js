/** What the host's phone offers unasked: a second deck or more tables, and a new evening. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isHost } from "../../lib/members.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { button } from "../../shared/controls/button.js";
import { strip } from "../../shared/controls/strip.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { stuckInQueue } from "../../shared/room/roster.js";
import { listText } from "../../shared/room/words.js";
import { needsSecondDeck, secondDeckButton } from "../host/host-game.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 */

// A rest this long, more than a dinner and less than a night, suggests a new evening.
const LONG_REST_MS = 6 * 3600 * 1000;

/** Counts the people who are here and cannot get a seat. @param {Roster} roster */
const leftOver = (roster) =>
  roster.tables.flatMap((line) => stuckInQueue(roster, line)).length +
  roster.members.filter(({ wants_seat }) => wants_seat).length;

/**
 * @param {Room} room
 * @param {() => void} redraw
 * @returns {() => HTMLElement | null} Draws the offer of the moment.
 */
export function watchOffers(room, redraw) {
  const declinedEvening = `sameEvening.${room.code}`;
  /** Whether the roster has to be read for a long rest, which may have passed while disconnected. */
  let mayHaveRested = true;
  /** This many people were waiting when the host said "Not now". */
  let declinedAt = 0;
  let declinedDeck = false;
  /** @type {(() => void) | null} */
  let stopWatching = null;

  /** @param {Roster} roster */
  const hasRested = ({ last_played }) =>
    last_played !== null &&
    room.serverNow() - last_played > LONG_REST_MS &&
    getPreference(declinedEvening, 0) !== last_played;

  /** The roster is followed only while it can lead to an offer. */
  function update() {
    const { view } = room;
    const queues = room.can("seat_everyone");
    const needed = view !== null && isHost(view) && (mayHaveRested || queues);
    if (!queues) [declinedAt, declinedDeck] = [0, false];
    if (needed && !stopWatching) {
      stopWatching = room.watch("roster", onRoster);
      if (room.roster) onRoster();
    }
    if (needed || !stopWatching) return;
    stopWatching();
    stopWatching = null;
  }

  function onRoster() {
    mayHaveRested = room.roster === null || hasRested(room.roster);
    update();
    redraw();
  }

  /** @param {Roster} roster */
  function eveningStrip(roster) {
    function decline() {
      setPreference(declinedEvening, roster.last_played);
      onRoster();
    }
    async function begin() {
      if ((await room.send({ type: "reset_scores" })).type === "view") decline();
    }
    const date = new Date(Number(roster.last_played)).toLocaleDateString(
      document.documentElement.lang,
      { month: "long", day: "numeric" },
    );
    return strip(
      "evening",
      format(gettext("These scores are from %(date)s. The history will keep them."), { date }),
      button(gettext("New evening"), begin, "jade small"),
      button(gettext("Play on"), decline, "small"),
    );
  }

  /** @param {Roster} roster */
  function deckStrip(roster) {
    const line = roster.tables.find((each) => needsSecondDeck(roster, each));
    if (!line || declinedDeck) return null;
    function decline() {
      [declinedAt, declinedDeck] = [leftOver(roster), true];
      redraw();
    }
    const names = stuckInQueue(roster, line).map(({ name }) => name);
    return strip(
      "deck",
      format(gettext("No seat for %(names)s."), { names: listText(names, 1) }),
      secondDeckButton(room, line, "jade small"),
      button(gettext("Not now"), decline, "small"),
    );
  }

  /** @param {Roster} roster */
  function tablesStrip(roster) {
    const count = leftOver(roster);
    if (!room.can("seat_everyone") || count < declinedAt + roster.tables[0].fewest) return null;
    function decline() {
      declinedAt = count;
      redraw();
    }
    const tables = Math.ceil(count / roster.tables[0].seats);
    const text = ngettext(
      "%(count)s are waiting. Open another table?",
      "%(count)s are waiting. Open %(tables)s more tables?",
      tables,
    );
    return strip(
      "tables",
      format(text, { count, tables }),
      button(gettext("Seat everyone"), () => room.send({ type: "seat_everyone" }), "jade small"),
      button(gettext("Not now"), decline, "small"),
    );
  }

  room.on("view", update);
  room.on("status", () => {
    mayHaveRested = true;
  });
  update();
  return () => {
    const { view, roster } = room;
    if (!view || !roster || !isHost(view) || matchIsOn(view.table)) return null;
    if (hasRested(roster)) return eveningStrip(roster);
    return view.table.podium ? null : (deckStrip(roster) ?? tablesStrip(roster));
  };
}
