import { emotePicture, emoteText } from "../felt/emotes.js";
import { actionOf } from "../felt/scene.js";
import { acting } from "../lib/act.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";

/** @param {import("../net/room.js").Room} room */
export function pickEmote(room) {
  const offer = room.view && actionOf(room.view, "emote");
  const choices = (offer?.choices ?? []).map((emote) => {
    const picture = emotePicture(emote);
    const send = () => room.send({ type: "emote", emote }).then(sheet.close);
    const look = picture ? "button quiet round" : "chip";
    return h(
      "button",
      { type: "button", class: look, "aria-label": emoteText(emote), ...acting(send) },
      picture ?? emoteText(emote),
    );
  });
  // The pictures stand together, whatever the server's order.
  choices.sort((a, b) => Number(a.matches(".chip")) - Number(b.matches(".chip")));
  const sheet = openSheet({
    title: gettext("Say something"),
    content: h("div", { class: "emote-picker" }, choices),
  });
}
