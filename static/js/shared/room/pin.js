/** A PIN, with which a member comes back in another browser and needs no host. */

import { format, gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { askForText } from "../controls/ask.js";

/** @typedef {import("../../net/room.js").Room} Room */

/** @type {(room: Room, hasOne: boolean) => void} */
export function askForNewPin(room, hasOne) {
  askForText({
    title: gettext("A PIN for next time"),
    label: hasOne ? gettext("4 to 8 digits, or nothing to have no PIN") : gettext("4 to 8 digits"),
    numeric: true,
    optional: hasOne,
    help: () =>
      gettext(
        "On another phone or at another address, tap your name and type it, and your scores are yours again. Do not use a PIN that guards anything else.",
      ),
    async save(text) {
      const pin = text.trim() || null;
      const answer = await room.send({ type: "set_pin", pin }, { quiet: true });
      if (answer.type === "error") return answer.message;
      toast(pin ? gettext("Your PIN is set.") : gettext("You have no PIN now."));
    },
  });
}

/** @type {(room: Room, member: {id: string, name: string}) => void} */
export function askForPin(room, { id, name }) {
  askForText({
    title: format(gettext("Welcome back, %(name)s"), { name }),
    label: gettext("Your PIN"),
    numeric: true,
    action: gettext("Come back"),
    save: async (pin) =>
      (await room.send({ type: "return", member: id, pin }, { quiet: true })).message,
  });
}
