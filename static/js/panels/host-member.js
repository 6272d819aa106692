/** What the host can do about one member. */

import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { isAway, isHost, memberOf } from "../lib/members.js";
import { askForText, confirmFirst } from "./ask.js";
import { entry, toggle } from "./controls.js";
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
    const other = id !== view.you.member;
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
      other && !member.bot && entry(gettext("Make host"), () => confirmHandOver(room, member)),
      other &&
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

/** @type {(room: Room, member: Member) => void} */
function correctScore(room, member) {
  askForText({
    title: gettext("Correct the score"),
    label: format(gettext("Points of %(name)s"), member),
    value: String(member.score),
    async save(text) {
      // A Chinese keyboard types full-width digits, and the scoreboard shows a true minus sign.
      const typed = text
        .normalize("NFKC")
        .replace(/\s/g, "")
        .replace(/^[−–—]/, "-");
      if (!/^[+-]?\d+$/.test(typed)) return gettext("Type a whole number, such as 12 or -3.");
      const command = { type: "set_score", member: member.id, score: Number(typed) };
      return (await room.send(command, { quiet: true })).message;
    },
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
