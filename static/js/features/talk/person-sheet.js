/** What a tap on someone offers: to watch their hand, and to throw them a flower or a tomato. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { memberOf } from "../../lib/members.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { closeSheets } from "../../lib/sheet.js";
import { actionOf } from "../../shared/board/scene.js";
import { askForText } from "../../shared/controls/ask.js";
import { button } from "../../shared/controls/button.js";
import { openLiveSheet } from "../../shared/controls/live-sheet.js";
import { avatar } from "../../shared/room/avatar.js";
import { emotePicture, emoteText, THROWN } from "./emotes.js";
import { canBeWatched, stopWatching } from "./watcher.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../lib/protocol.js").Member} Member
 */

/** Returns everyone who sits at the table except the viewer. @param {View} view */
export const othersAt = ({ table, you }) =>
  table.members.filter(({ id, seat }) => seat !== null && id !== you.member);

/**
 * Draws a button that opens each person's sheet, so the table needs no tab stop for each seat.
 * @type {(room: Room, label: string, people: Member[], before: () => void) => HTMLElement}
 */
export function peopleElement(room, label, people, before) {
  /** @param {Member} member */
  function chip(member) {
    const open = () => {
      before();
      openPerson(room, member.id);
    };
    const attributes = { type: "button", class: "chip", "data-key": member.id, ...acting(open) };
    return h("button", attributes, avatar(member), h("bdi", null, member.name));
  }
  return h(
    "fieldset",
    { class: "field person-chips" },
    h("legend", { class: "label" }, label),
    h("div", { class: "row" }, people.map(chip)),
  );
}

/**
 * Joins under a name and asks to see a hand. Joining seats or queues a person, so they stand up
 * too.
 * @type {(room: Room, player: Member) => void}
 */
function askWithName(room, player) {
  askForText({
    title: gettext("Who is asking?"),
    label: gettext("Your name"),
    value: getPreference("name", ""),
    action: gettext("Ask to watch"),
    async save(name) {
      const joined = await room.send({ type: "sit", name }, { quiet: true });
      if (joined.type === "error") return joined.message;
      setPreference("name", name.trim());
      await room.send({ type: "stand" });
      await room.send({ type: "watch_hand", member: player.id });
      closeSheets();
    },
  });
}

/** @type {(room: Room, view: View, player: Member, send: (command: import("../../lib/protocol.js").Command) => Promise<void>) => import("../../lib/dom.js").Child} */
function watchingOffer(room, view, player, send) {
  if (!canBeWatched(view, player)) return null;
  const { member, watching, asked_to_watch: asked } = view.you;
  /** @param {string} text */
  const note = (text) => h("p", { class: "muted" }, format(text, player));
  const stop = () => stopWatching(room).then(closeSheets);
  if (watching?.member === player.id) return button(gettext("Stop watching"), stop, "wide");
  if (asked === player.id) {
    return [
      note(gettext("Waiting for %(name)s to allow it…")),
      button(gettext("Cancel"), stop, "wide"),
    ];
  }
  if (view.you.seat !== null) {
    return note(gettext("To watch a hand, stand up from your seat first. That is in the menu."));
  }
  const ask = () =>
    member ? send({ type: "watch_hand", member: player.id }) : askWithName(room, player);
  return [
    button(gettext("Ask to watch"), ask, "primary wide"),
    note(gettext("If %(name)s allows it, you see their cards. One hand in each round.")),
  ];
}

/** @type {(room: Room, id: string) => void} */
export function openPerson(room, id) {
  const name = room.view && memberOf(room.view, id)?.name;
  if (!name) return;
  let problem = "";

  /** @param {import("../../lib/protocol.js").Command} command */
  async function send(command) {
    const answer = await room.send(command, { quiet: true });
    if (answer.type !== "error") return sheet.close();
    problem = answer.message;
    sheet.refresh();
  }

  /** @param {string} emote */
  const throwButton = (emote) =>
    h(
      "button",
      { type: "button", class: "tile", ...acting(() => send({ type: "emote", emote, at: id })) },
      emotePicture(emote),
      emoteText(emote),
    );

  /** @param {View} view */
  function render(view) {
    const person = /** @type {Member} */ (memberOf(view, id));
    const silenced = view.you.member
      ? gettext("The host has muted you.")
      : gettext("Join with a name to chat, or to throw a flower.");
    const mayThrow = actionOf(view, "emote");
    return [
      h(
        "div",
        { class: "person-top" },
        avatar(person),
        mayThrow ? THROWN.map(throwButton) : h("p", { class: "muted" }, silenced),
      ),
      h("p", { class: "error", role: "alert" }, problem),
      h("div", { class: "stack" }, watchingOffer(room, view, person, send)),
    ];
  }

  const sheet = openLiveSheet(room, {
    title: name,
    render,
    applies: (view) => Boolean(memberOf(view, id)),
  });
}

/**
 * Opens a list of the players, for those who do not think of tapping one at the table.
 * @param {Room} room
 */
export function openWatchable(room) {
  const sheet = openLiveSheet(room, {
    title: gettext("Watch a hand"),
    render: (view) =>
      peopleElement(
        room,
        gettext("Over whose shoulder?"),
        othersAt(view).filter((member) => canBeWatched(view, member)),
        () => sheet.close(),
      ),
  });
}

/** Opens a list of who sees the viewer's own cards. @param {Room} room */
export function openWatchers(room) {
  /** @param {import("./watching.js").Watcher} watcher */
  function line({ member, name, allowed }) {
    const change = () => room.send({ type: "share_hand", member, on: !allowed });
    return h(
      "li",
      { "data-key": member },
      h("bdi", { class: "grow" }, name),
      allowed
        ? button(gettext("Stop sharing"), change, "danger")
        : button(gettext("Allow"), change, "jade"),
    );
  }
  openLiveSheet(room, {
    title: gettext("Who sees your cards"),
    render: ({ you }) => h("ul", { class: "list" }, you.watchers?.map(line)),
    applies: ({ you }) => Boolean(you.watchers?.length),
  });
}
