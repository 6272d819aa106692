/** The rules that this room plays by. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { games } from "../lib/page.js";
import { presetName, rulesInForce } from "../lib/rules-text.js";
import { section } from "./controls.js";
import { openLiveSheet } from "./live-sheet.js";
import { settingsWorthTelling } from "./settings-text.js";

/** @param {{label: string, value: string, help?: string}} rule */
const line = ({ label, value, help }) =>
  h(
    "div",
    { class: "entry rule" },
    h("span", null, label),
    h("strong", null, value),
    help && h("small", { class: "muted" }, help),
  );

/** @param {import("../net/room.js").Room} room @param {import("../games/index.js").ControlsOf} controlsOf */
export function openRules(room, controlsOf) {
  openLiveSheet(room, {
    title: gettext("Rules"),
    render({ table: { game, rules, settings } }) {
      const { label, basics } = games[game];
      // A device with a mouse has a keyboard too, and a phone is spared the text.
      const keys = matchMedia("(any-hover: hover)").matches && controlsOf(game)?.keysText?.();
      return [
        h("p", null, h("span", { class: "badge" }, label), " ", presetName(game, rules)),
        section(gettext("In this room"), rulesInForce(game, rules).map(line)),
        section(
          gettext("How to play"),
          h(
            "ul",
            { class: "points" },
            basics.map((text) => h("li", null, text)),
          ),
        ),
        section(gettext("The table"), settingsWorthTelling(settings).map(line)),
        keys ? section(gettext("Keyboard"), h("p", null, keys)) : null,
      ];
    },
  });
}
