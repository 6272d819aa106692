/** What the host can do about one member. */

import { actionOf } from "../felt/scene.js";
import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { holdsCards, isAway, isHost, memberOf } from "../lib/members.js";
import { confirmFirst } from "./ask.js";
import { entry, toggle } from "./controls.js";
import { correctScore } from "./correct-score.js";
import { openLiveSheet } from "./live-sheet.js";
import { person } from "./person.js";

/**
 * @typedef {import("../net/room.js").Room} Room
 * @typedef {import("../lib/protocol.js").View} View
 * @typedef {import("../lib/protocol.js").Member} Member
 */

/** @type {(room: Room, id: string) => void} */
export function openMember(room, id) {
  /** @param {View} view */
  function render(view) {
    const member = /** @type {Member} */ (memberOf(view, id));
    /** @param {string} type */
    const isOffered = (type) => actionOf(view, type)?.choices?.includes(id);
    return [
      h("div", { class: "entry people" }, person(room, view.table, member)),
      entry(gettext("Correct the score"), () => correctScore(room, member)),
      isAway(room, member) &&
        toggle(
          gettext("Auto-play"),
          member.auto,
          (on) => room.send({ type: "auto", on, member: id }),
          gettext("The table plays for them while they are away."),
        ),
      room.can("seat_member") && !member.bot && seatEntry(room, view, member),
      isOffered("hand_over") && entry(gettext("Make host"), () => confirmHandOver(room, member)),
      isOffered("remove") &&
        entry(gettext("Remove from the room"), () => confirmRemoval(room, member), {
          danger: true,
        }),
    ];
  }

  openLiveSheet(room, {
    title: (room.view && memberOf(room.view, id)?.name) ?? "",
    applies: (view) => isHost(view) && memberOf(view, id) !== undefined,
    render,
  });
}

/** @type {(room: Room, view: View, member: Member) => HTMLElement} */
function seatEntry(room, view, { id, seat }) {
  /** @param {number | null} table */
  const seatAt = (table) => room.send({ type: "seat_member", member: id, table });
  if (seat === null && !view.table.queue.includes(id)) {
    return entry(gettext("Seat them"), () => seatAt(view.table.number), {
      disabled: holdsCards(view, id),
    });
  }
  return entry(gettext("Sit them out"), () => seatAt(null), {
    help: holdsCards(view, id)
      ? gettext("The table plays out their hand. They keep their score.")
      : gettext("For someone who has gone home. They keep their score."),
  });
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

/** @type {(room: Room, member: Member) => void} */
function confirmRemoval(room, member) {
  const onConfirm = () => room.send({ type: "remove", member: member.id });
  confirmFirst({
    title: format(gettext("Remove %(name)s?"), member),
    text: member.bot
      ? gettext("The bot leaves the table and the scoreboard.")
      : gettext("They leave the table and the scoreboard, and their browser cannot come back."),
    action: gettext("Remove"),
    onConfirm,
  });
}
