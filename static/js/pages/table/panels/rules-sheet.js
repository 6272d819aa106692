/** How to play at this table, and then its house rules. Those that are off come last. */

import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { games } from "../../../lib/page.js";
import { presetName, rulesInForce } from "../../../lib/rules-text.js";
import { askServer, rulesQuery } from "../../../net/ask-server.js";
import { fold, section } from "../../../shared/controls/controls.js";
import { openLiveSheet } from "../../../shared/controls/live-sheet.js";
import { settingsWorthTelling } from "../../../shared/room/settings-text.js";
import { pictureElement } from "./rules-pictures.js";

/** @param {{label: string, value: string, help?: string}} rule */
const line = ({ label, value, help }) =>
  h(
    "div",
    { class: "entry rule" },
    h("span", null, label),
    h("strong", null, value),
    help && h("small", { class: "muted" }, help),
  );

/** @param {import("../../../net/room.js").Room} room @param {import("../../../shared/board/game-types.js").ControlsOf} controlsOf */
export function openRules(room, controlsOf) {
  let asked = "";
  /** @type {import("./rules-pictures.js").Picture[] | Error} */
  let pictures = [];

  /** @param {import("../../../lib/protocol.js").View} view */
  async function fetchPictures({ table }) {
    const query = rulesQuery(table);
    if (query === asked) return;
    [asked, pictures] = [query, []];
    const answer = await askServer(`/judge/pictures.json?${query}`).catch((error) => error);
    if (query !== asked) return;
    pictures = answer;
    sheet.refresh();
  }

  /** @param {import("../../../lib/protocol.js").View} view */
  function render({ table: { game, rules, settings } }) {
    const { label, basics } = games[game];
    const inForce = rulesInForce(game, rules);
    const isOff = (/** @type {{key: string}} */ { key }) => !rules[key];
    // A device with a mouse has a keyboard too, and a phone is spared the text.
    const keys = matchMedia("(any-hover: hover)").matches && controlsOf(game)?.keysText?.();
    return [
      h("p", null, h("span", { class: "badge" }, label), " ", presetName(game, rules)),
      section(
        gettext("How to play"),
        h(
          "ul",
          { class: "points" },
          basics.map((text) => h("li", null, text)),
        ),
      ),
      h(
        "div",
        { class: "pictures" },
        pictures instanceof Error
          ? h("p", { class: "error" }, pictures.message)
          : pictures.map((picture) => pictureElement(game, picture)),
      ),
      section(gettext("In this room"), inForce.filter((rule) => !isOff(rule)).map(line)),
      section(gettext("The table"), settingsWorthTelling(settings).map(line)),
      keys ? section(gettext("Keyboard"), h("p", null, keys)) : null,
      fold(gettext("Rules that are off"), inForce.filter(isOff).map(line)),
    ];
  }

  const onClose = room.on("view", fetchPictures);
  const sheet = openLiveSheet(room, { title: gettext("Rules"), render, onClose });
  if (room.view) fetchPictures(room.view);
}
