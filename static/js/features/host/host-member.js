/** What the host can do about one member. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { isAway, isHost } from "../../lib/members.js";
import { actionOf } from "../../shared/board/scene.js";
import { confirmFirst } from "../../shared/controls/ask.js";
import { chooser, entry, fold, toggle } from "../../shared/controls/controls.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { scorerLine } from "../../shared/room/person.js";
import { freeSeats, isInRound, lineOf, openRosterSheet } from "../../shared/room/roster.js";
import { inSeconds } from "../../shared/room/settings-text.js";
import { listText } from "../../shared/room/words.js";
import { correctScore } from "./correct-score.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 * @typedef {import("../../shared/room/roster.js").Person} Member
 */

const LONGER_CLOCKS = [90, 180];
const TABLES_NAMED = 8;

/** @type {(view: View, type: string, id: string) => boolean | undefined} */
const isOffered = (view, type, id) => actionOf(view, type)?.choices?.includes(id);

/** @type {(room: Room, who: {id: string, name: string}) => void} */
export function openMember(room, { id, name }) {
  /** @param {{id: string}} one */
  const isThem = (one) => one.id === id;

  /** @type {(view: View, roster: Roster) => import("../../lib/dom.js").Child} */
  function render(view, roster) {
    const member = roster.members.find(isThem);
    const [scorer] = [...roster.members, ...roster.former].filter(isThem);
    return [
      h("div", { class: "entry people" }, scorerLine(room, roster, scorer)),
      member && tableChooser(room, view, roster, member),
      entry(gettext("Correct the score"), () => correctScore(room, scorer)),
      member && memberEntries(room, view, roster, member),
      isOffered(view, "remove", id) &&
        entry(gettext("Remove from the room"), () => confirmRemoval(room, scorer), {
          danger: true,
        }),
    ];
  }

  openRosterSheet(room, {
    title: name,
    applies: (view, { members, former }) => isHost(view) && [...members, ...former].some(isThem),
    render,
  });
}

/** @type {(room: Room, view: View, roster: Roster, member: Member) => (HTMLElement | false | undefined)[]} */
function memberEntries(room, view, roster, member) {
  const { id } = member;
  const hasPhone = !member.bot && !member.no_phone;
  return [
    hasPhone &&
      isAway(member) &&
      toggle(
        gettext("Auto-play"),
        member.auto,
        (on) => room.send({ type: "auto", on, member: id }),
        gettext("The table plays for them while they are away."),
      ),
    !member.bot && seatEntry(room, roster, member),
    hasPhone &&
      id !== view.you.member &&
      toggle(
        gettext("Mute"),
        Boolean(member.muted),
        (on) => room.send({ type: "mute", member: id, on }),
        gettext("Nobody gets their chat or emotes."),
      ),
    hasPhone &&
      toggle(gettext("Large print"), Boolean(member.large_print), (on) =>
        room.send({ type: "large_print", member: id, on }),
      ),
    hasPhone && clockFold(room, view, member),
    isOffered(view, "hand_over", id) &&
      entry(gettext("Make host"), () => confirmHandOver(room, member)),
  ];
}

/** @type {(roster: Roster, member: Member) => boolean} */
function isPlaying(roster, { table, seat }) {
  const line = lineOf(roster, table);
  return seat !== null && line !== undefined && isInRound(line);
}

/** @type {(room: Room, view: View, roster: Roster, member: Member) => HTMLElement | null} */
function tableChooser(room, view, roster, member) {
  const entered = matchIsOn(view.table) && lineOf(roster, member.table)?.real_cards === false;
  const possible = roster.tables.filter(({ real_cards }) =>
    real_cards ? !member.bot : !member.no_phone,
  );
  if (roster.tables.length === 1 || possible.length === 0 || entered) return null;
  if (isPlaying(roster, member)) {
    return h("p", { class: "muted" }, gettext("They can move once their round has ended."));
  }
  const free = possible.filter((line) => freeSeats(roster, line) > 0).map(({ number }) => number);
  const help =
    free.length > 0
      ? format(gettext("A seat is free at: %(tables)s. Elsewhere they queue."), {
          tables: listText(free, TABLES_NAMED),
        })
      : gettext("Every table is full, so they would queue.");
  const field = chooser(
    gettext("Move to table"),
    possible.map(({ number }) => ({ value: number, label: String(number) })),
    member.table,
    (table) => room.send({ type: "seat_member", member: member.id, table }),
  );
  field.classList.add("number-chooser");
  field.append(h("p", { class: "muted help" }, help));
  return field;
}

/** @type {(room: Room, roster: Roster, member: Member) => HTMLElement | false} */
function seatEntry(room, roster, member) {
  /** @param {number | null} table */
  const seatAt = (table) => room.send({ type: "seat_member", member: member.id, table });
  if (member.table === null) {
    const fits = !member.no_phone || roster.tables[0].real_cards;
    return roster.tables.length === 1 && fits && entry(gettext("Seat them"), () => seatAt(1));
  }
  if (member.id === roster.host && !isPlaying(roster, member)) {
    const help = gettext("Give up your place. You stay the host.");
    return entry(gettext("I only organise"), () => seatAt(null), { help });
  }
  return entry(gettext("Sit them out"), () => seatAt(null), {
    help: isPlaying(roster, member)
      ? gettext("The table plays out their hand. They keep their score.")
      : gettext("For someone who has gone home. They keep their score."),
  });
}

/**
 * Offers a member their own turn clock. A room with no clock offers it only to remove one.
 * @type {(room: Room, view: View, member: Member) => HTMLElement | false}
 */
function clockFold(room, { table }, { id, turn_seconds }) {
  const [usual, own] = [table.settings.turn_seconds, turn_seconds ?? null];
  const longer = LONGER_CLOCKS.filter((seconds) => seconds > usual && seconds !== own);
  const choices = [
    { value: null, label: gettext("As for all") },
    ...[...longer, ...(own ? [own] : [])]
      .sort((one, other) => one - other)
      .map((value) => ({ value, label: inSeconds(value) })),
    { value: 0, label: gettext("No clock") },
  ];
  /** @param {number | null} seconds */
  const set = (seconds) => room.send({ type: "set_clock", member: id, seconds });
  return (
    (usual > 0 || own !== null) &&
    fold(gettext("Give them more time"), chooser(gettext("Time for a turn"), choices, own, set))
  );
}

/** @type {(room: Room, member: Member) => void} */
function confirmHandOver(room, member) {
  confirmFirst({
    title: format(gettext("Make %(name)s the host?"), member),
    text: gettext("They get the host's tools, and you give them up."),
    action: gettext("Make host"),
    onConfirm: () => room.send({ type: "hand_over", member: member.id }),
  });
}

/** @type {(room: Room, member: {id: string, name: string, bot?: boolean}) => void} */
function confirmRemoval(room, member) {
  const onConfirm = () => room.send({ type: "remove", member: member.id });
  confirmFirst({
    title: format(gettext("Remove %(name)s?"), member),
    text: member.bot
      ? gettext("The bot leaves the table. Its points stay, with no place.")
      : gettext(
          "They lose their place in the standings, and their browser stays out. The room's opener can undo this.",
        ),
    action: gettext("Remove"),
    onConfirm,
  });
}
