/** The folded parts of the host's drawer: the room's settings, and what is seldom done to it. */

import { botLevel } from "../../lib/bot-level.js";
import { gettext } from "../../lib/i18n.js";
import { setPreference } from "../../lib/preferences.js";
import { askForText, confirmFirst } from "../../shared/controls/ask.js";
import { chooser, entry, fold, toggle } from "../../shared/controls/controls.js";
import { confirmDeletion } from "../../shared/controls/forms.js";
import { settingOptions } from "../../shared/room/settings-text.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").Table} Table
 */

/** @type {(room: Room, table: Table, key: keyof Table["settings"]) => HTMLElement} */
export function settingControl(room, { settings }, key) {
  const [{ label, choices }] = settingOptions(settings).filter((option) => option.key === key);
  const now = settings[key];
  /** @param {unknown} value */
  const set = (value) => room.send({ type: "configure", settings: { [key]: value } });
  return typeof now === "boolean"
    ? toggle(label, now, set, choices[0].help)
    : chooser(label, choices, now, set);
}

/** @type {(room: Room, table: Table, redraw: () => void) => HTMLElement} */
export function settingsFold(room, table, redraw) {
  const levels = [
    { value: "easy", label: gettext("Easy") },
    { value: "normal", label: gettext("Normal") },
    { value: "strong", label: gettext("Strong") },
  ];
  /** @param {string} level */
  function setLevel(level) {
    setPreference("botLevel", level);
    redraw();
  }
  return fold(
    gettext("Clock, bots and hints"),
    chooser(gettext("Level of the next bot"), levels, botLevel(), setLevel),
    settingOptions(table.settings).map(({ key }) => settingControl(room, table, key)),
  );
}

/** @type {(room: Room, view: import("../../lib/protocol.js").View) => HTMLElement} */
export const roomFold = (room, { table, you }) =>
  fold(
    gettext("The room"),
    entry(gettext("The room's title"), () => askForTitle(room, table.title), {
      help: table.title || gettext("For the TV and the invitation."),
    }),
    toggle(
      gettext("Lock the room"),
      table.locked,
      (on) => room.send({ type: "lock", on }),
      gettext("Nobody new can sit down. They can still watch."),
    ),
    entry(gettext("Start the scores afresh"), () => confirmReset(room), { danger: true }),
    you.may_delete &&
      entry(gettext("Delete this room"), () => confirmDeletion(room), { danger: true }),
  );

/** @type {(room: Room, value: string) => void} */
function askForTitle(room, value) {
  askForText({
    title: gettext("The room's title"),
    label: gettext("Title"),
    value,
    optional: true,
    save: async (title) => (await room.send({ type: "set_title", title }, { quiet: true })).message,
  });
}

/** @param {Room} room */
function confirmReset(room) {
  const text = gettext(
    "All points go back to 0, and the history keeps them. Rounds in play are void, and whoever is not here gives up their seat.",
  );
  confirmFirst({
    title: gettext("Start the scores afresh?"),
    text: room.can("end_match") ? `${text} ${gettext("The match ends too.")}` : text,
    action: gettext("Start afresh"),
    onConfirm: () => room.send({ type: "reset_scores" }),
  });
}
