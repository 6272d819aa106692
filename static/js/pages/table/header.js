/** The bar at the top: the game, the round, and the ways into the panels. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { isHost } from "../../lib/members.js";
import { part, patch } from "../../lib/patch.js";
import { gameTitle } from "../../lib/rules-text.js";
import { muteButton } from "../../shared/board/mute.js";
import { iconButton, keyedButton } from "../../shared/controls/button.js";
import { icon } from "../../shared/controls/icons.js";

/**
 * @typedef {object} Phone
 * @property {import("../../net/room.js").Room} room
 * @property {import("./panels/index.js").Panels} panels
 * @property {import("./several-tables.js").Party} [party] Fetched for several tables, or a match.
 */

/** @param {Phone} phone @param {import("../../shared/board/scene.js").Scene} scene */
export function drawHeader({ panels, party }, scene) {
  const { table, round } = scene;
  const place = round ? format(gettext("Round %(number)s"), { number: round.number }) : table.code;
  const title = h(
    "span",
    { class: "title-text" },
    h("b", { class: "clipped" }, gameTitle(table)),
    h("span", { class: "clipped" }, `${place} · ${gettext("Rules")}`),
  );
  patch(
    part("bar"),
    iconButton("menu", gettext("Menu"), panels.openMenu),
    party?.tableButton(scene),
    keyedButton("rules", [icon("rules"), title], panels.openRules, { class: "title" }),
    muteButton(),
    iconButton("scores", gettext("Scores"), panels.openScores),
    isHost(scene) && iconButton("host", gettext("Host's tools"), panels.openHost),
  );
}
