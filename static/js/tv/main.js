/** The big screen. It connects as a spectator, so it is sent no hand, whoever's browser it is. */

import { isChinese } from "../cards/names.js";
import { keyedButton } from "../felt/button.js";
import { invitationElement } from "../felt/invitation.js";
import { muteButton } from "../felt/mute.js";
import { promptElement } from "../felt/prompt.js";
import { hasRound, isSettled, isUnfolding } from "../felt/scene.js";
import { runScreen } from "../felt/screen.js";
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
import { postForm } from "../panels/forms.js";
import { onNotice } from "../panels/notice-text.js";
import { drawStandings } from "./standings.js";

/** @typedef {import("../felt/scene.js").Scene} Scene */

/** How long a round's result stays before the invitation takes the screen again. */
const RESULT_MS = 25000;
const STANDINGS_PAGE_MS = 7000;

/** The latest round that has ended, and whether its result has had its time on the screen. */
let result = { round: 0, over: false };
let pagesTurned = 0;

/** @param {Scene} scene */
function timeResult(scene) {
  if (!hasRound(scene) || !isSettled(scene) || scene.round.number === result.round) return;
  const shown = { round: scene.round.number, over: false };
  result = shown;
  // A result comes with the first page of the standings.
  pagesTurned = 0;
  redraw();
  setTimeout(() => {
    shown.over = true;
    redraw();
  }, RESULT_MS);
}

/** @param {Scene} scene @returns {"round" | "podium" | "waiting"} */
function screenOf(scene) {
  if (isUnfolding(scene)) return "round";
  if (scene.table.podium) return "podium";
  if (!hasRound(scene) || scene.round.void) return "waiting";
  return result.over && result.round === scene.round.number ? "waiting" : "round";
}

/** It names the other language, in that language. */
function languageButton() {
  const [language, label] = isChinese() ? ["en", "English"] : ["zh-hans", "中文"];
  const change = () => postForm("/language/", { language, next: location.pathname });
  return keyedButton("language", label, change, { class: "button quiet language", lang: language });
}

/** @param {Scene} scene */
function houseRulesElement({ table }) {
  const changed = rulesInForce(table.game, table.rules).filter((rule) => !rule.isDefault);
  return h(
    "p",
    { class: "tv-rules" },
    changed.map(({ label, value }) => h("span", { class: "tag" }, `${label} · ${value}`)),
  );
}

/** @param {Scene} scene @param {import("../games/index.js").Board} board */
function draw(scene, board) {
  const { table, round } = scene;
  const screen = screenOf(scene);
  part("tv").dataset.screen = screen;
  part("tv").dataset.game = table.game;
  part("podium").hidden = screen !== "podium";
  patch(
    part("bar"),
    h("b", null, gameTitle(table)),
    h(
      "span",
      { class: "grow" },
      round && format(gettext("Round %(number)s"), { number: round.number }),
    ),
    languageButton(),
    muteButton(!isSoundAllowed()),
  );
  patch(
    part("board"),
    screen === "round" && hasRound(scene) && board.drawRound(scene),
    screen === "waiting" && waitingTable(scene, { notes: houseRulesElement(scene) }),
  );
  patch(part("prompt"), promptElement(scene, board));
  patch(part("invitation"), invitationElement());
  drawStandings(part("standings"), scene, pagesTurned);
}

const room = connectRoom(page.code, { spectator: true });
const redraw = runScreen(room, { draw, afterDraw: timeResult, tv: true });
showConnection(room);
onNotice(room, toast);
onPreference("muted", redraw);
onPreference("address", redraw);
window.addEventListener("resize", redraw);
setInterval(() => {
  pagesTurned += 1;
  redraw();
}, STANDINGS_PAGE_MS);
keepAwake();
