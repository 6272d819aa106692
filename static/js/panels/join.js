/** Joining with only a name, and asking for one's own seat from a new browser. */

import { submitting } from "../lib/act.js";
import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { memberOf } from "../lib/members.js";
import { games } from "../lib/page.js";
import { patch } from "../lib/patch.js";
import { getPreference, setPreference } from "../lib/preferences.js";
import { presetName } from "../lib/rules-text.js";
import { closeSheets, openSheet } from "../lib/sheet.js";
import { button } from "./controls.js";

/**
 * @typedef {import("../net/room.js").Room} Room
 * @typedef {import("../lib/protocol.js").View} View
 */

const NAMES_SHOWN = 8;

/**
 * Greet a stranger, and tell a member whose seat has gone to another browser.
 * @param {Room} room
 */
export function watchMembership(room) {
  /** @type {View | undefined} */
  let before;
  room.on("view", (view) => {
    const { member, request } = view.you;
    const watching = getPreference("watching", "") === room.code;
    if (!before && !member && !request && !watching) openJoin(room);
    if (before && !member && memberOf(view, before.you.member)) tellOfMove(room);
    before = view;
  });
}

/** @param {Room} room */
function tellOfMove(room) {
  setPreference("watching", room.code);
  closeSheets();
  const sheet = openSheet({
    title: gettext("Your seat has moved"),
    content: [
      h("p", null, gettext("You are playing in another browser now. This one only watches.")),
      button(gettext("OK"), () => sheet.close(), "primary wide"),
    ],
  });
}

/** A member just sits down; anyone else is asked for a name. @param {Room} room */
export function openJoin(room) {
  if (!room.view) return;
  const me = memberOf(room.view, room.view.you.member);
  if (me) return room.send({ type: "sit", name: me.name });

  const input = h("input", {
    class: "input",
    name: "name",
    value: getPreference("name", ""),
    required: true,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const problem = h("div", { role: "alert" });
  const welcome = h("div", { class: "welcome" });
  const draw = () => patch(welcome, room.view && describe(room.view));
  draw();

  async function submit() {
    const name = input.value.trim();
    const answer = await room.send({ type: "sit", name }, { quiet: true });
    if (room.view?.you.member) return setPreference("name", name);
    patch(problem, h("p", { class: "error" }, answer.message), offerSeat(room, answer.member));
    problem.scrollIntoView({ block: "nearest" });
  }

  function watch() {
    setPreference("watching", room.code);
    sheet.close();
  }

  // Someone who has asked for the wrong seat comes back here to join under a name of their own.
  const earlierRequest = room.view.you.request;
  const stop = room.on("view", ({ you }) => {
    if (you.member || (you.request && you.request !== earlierRequest)) sheet.close();
    else draw();
  });
  const sheet = openSheet({
    title: gettext("Join the table"),
    className: "with-keyboard",
    onClose: stop,
    content: h(
      "form",
      { onsubmit: submitting(submit) },
      welcome,
      h("label", { class: "field" }, h("span", { class: "label" }, gettext("Your name")), input),
      problem,
      h(
        "div",
        { class: "stack" },
        h("button", { class: "button primary wide" }, gettext("Join")),
        button(gettext("Just watch"), watch, "quiet wide"),
      ),
    ),
  });
}

/** @param {View} view */
function describe({ table }) {
  const names = table.members.slice(0, NAMES_SHOWN).map((member) => member.name);
  const others = table.members.length - names.length;
  return [
    h(
      "p",
      null,
      h("span", { class: "seal" }, games[table.game].label),
      " ",
      presetName(table.game, table.rules),
    ),
    h(
      "p",
      { class: "row" },
      [...names, ...(others > 0 ? [`+${others}`] : [])].map((name) =>
        h("bdi", { class: "tag clipped" }, name),
      ),
    ),
    table.locked &&
      h("p", { class: "note" }, gettext("The room is locked. Only those already in it can sit.")),
  ];
}

/** @type {(room: Room, id: string | undefined) => HTMLElement | undefined} */
function offerSeat(room, id) {
  const member = room.view && id && memberOf(room.view, id);
  if (!member || member.bot) return undefined;
  const question = gettext(
    "Were you %(name)s in another browser? The host can give you that seat.",
  );
  return h(
    "div",
    { class: "note" },
    h("p", null, format(question, member)),
    button(
      gettext("This is me"),
      () => room.send({ type: "request_seat", member: id }),
      "jade wide",
    ),
  );
}
