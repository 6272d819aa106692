/** The big screen. It connects as a spectator, so it is sent no hand, whoever's browser it is. */

import { direct } from "../felt/director.js";
import { invitationElement } from "../felt/invitation.js";
import { muteButton } from "../felt/mute.js";
import { drawPodium } from "../felt/podium-part.js";
import { promptElement } from "../felt/prompt.js";
import { queueElement } from "../felt/queue.js";
import { hasRound, isSettled, isUnfolding } from "../felt/scene.js";
import { waitingTable } from "../felt/seats.js";
import { isSoundAllowed } from "../felt/sounds.js";
import { h } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { keepAwake } from "../lib/keep-awake.js";
import { page } from "../lib/page.js";
import { part, patch } from "../lib/patch.js";
import { onPreference } from "../lib/preferences.js";
import { gameTitle, rulesInForce } from "../lib/rules-text.js";
import { toast } from "../lib/toast.js";
import { connectRoom } from "../net/room.js";
import { showConnection } from "../panels/connection.js";
import { onNotice } from "../panels/notice-text.js";
import { standingsElement } from "./standings.js";

/** @typedef {import("../felt/scene.js").Scene} Scene */

/** How long a round's result stays before the invitation takes the screen again. */
const RESULT_MS = 25000;

/** @type {{round: number, over: boolean}} The result that was last put up. */
let result = { round: 0, over: false };

/** @param {Scene} scene @returns {"round" | "podium" | "waiting"} */
function screenOf(scene) {
  if (isUnfolding(scene)) return "round";
  if (scene.table.podium) return "podium";
  if (!hasRound(scene) || scene.round.void) return "waiting";
  if (isSettled(scene) && result.round !== scene.round.number) {
    const shown = { round: scene.round.number, over: false };
    result = shown;
    setTimeout(() => {
      shown.over = true;
      redraw();
    }, RESULT_MS);
  }
  return result.over ? "waiting" : "round";
}

/** @param {Scene} scene */
function twistsElement({ table }) {
  const twists = rulesInForce(table.game, table.rules).filter((rule) => !rule.isDefault);
  return h(
    "p",
    { class: "tv-rules" },
    twists.map(({ label, value }) => h("span", { class: "tag" }, `${label} · ${value}`)),
  );
}

/** @param {Scene} scene @param {import("../games/index.js").Board} board */
function draw(scene, board) {
  const { table, round } = scene;
  const screen = screenOf(scene);
  part("tv").dataset.screen = screen;
  part("tv").dataset.game = table.game;
  drawPodium(room, scene, screen === "podium");
  patch(
    part("bar"),
    h("b", null, gameTitle(table)),
    h(
      "span",
      { class: "grow" },
      round && format(gettext("Round %(number)s"), { number: round.number }),
    ),
    muteButton(!isSoundAllowed()),
  );
  patch(
    part("board"),
    screen === "round" && hasRound(scene) && board.drawRound(scene),
    screen === "waiting" && waitingTable(scene, { notes: twistsElement(scene) }),
  );
  patch(part("prompt"), promptElement(scene, board));
  patch(part("invitation"), invitationElement());
  patch(part("standings"), standingsElement(scene, screen === "waiting"), queueElement(scene));
}

const room = connectRoom(page.code, { spectator: true });
const redraw = direct(room, { draw, tv: true });
showConnection(room);
onNotice(room, toast);
onPreference("muted", redraw);
onPreference("address", redraw);
keepAwake();
