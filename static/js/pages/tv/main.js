/**
 * The big screen. It connects as a spectator, so it is sent no hand, whoever's browser it is.
 * It shows one table as the phones do, and a room of several as a whole.
 */

import "../../lib/old-tvs.js";
import { BOARDS } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { keepAwake } from "../../lib/keep-awake.js";
import { page } from "../../lib/page.js";
import { part, patch } from "../../lib/patch.js";
import { onPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { connectRoom } from "../../net/room.js";
import { invitationElement } from "../../shared/board/invitation.js";
import { perform } from "../../shared/board/perform.js";
import { showConnection } from "../../shared/room/connection.js";
import { onNotice } from "../../shared/room/notice-text.js";
import { runScreen } from "../screen.js";
import { drawBar } from "./bar.js";
import { keepHolding, wantedTable } from "./holding.js";
import { running } from "./match-text.js";
import { partyScreen, partyText } from "./party-screen.js";
import { drawStandings } from "./standings.js";
import { drawTable, tableTexts, timeResult } from "./table-screen.js";
import { roomStandings, tableStandings } from "./whose-standings.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

const STANDINGS_PAGE_MS = 7000;
const COUNTDOWN_MS = 500;

const room = connectRoom(page.code, { spectator: true, table: wantedTable });
const holdIfOpen = keepHolding(room);
/** @type {ReturnType<typeof partyScreen> | null} Null until a room has needed it. */
let party = null;
let pagesTurned = 0;
/** The roster as it was before an ending that the one table is still showing. */
let revealedRoster = room.roster;

const isHeld = () => room.heldTo !== null;

/** Several tables and a match have a layout of their own. */
function needsWholeRoom() {
  const table = room.view?.table;
  return table !== undefined && (table.tables > 1 || running(table.match) !== null);
}

/** The podium counts as a table's screen, which draws it for any room. */
function showsTable() {
  const table = room.view?.table;
  return (
    isHeld() || !table || table.tables === 1 || (table.podium_shown && Boolean(party?.state.podium))
  );
}

/** @param {Scene} [scene] Of the one table. */
function drawSide(scene) {
  const revealed = party?.state.revealed;
  const ofRoom = revealed && roomStandings(revealed);
  if (!scene?.unrevealed) revealedRoster = room.roster;
  const standings = needsWholeRoom()
    ? ofRoom
    : scene && revealedRoster && tableStandings(revealedRoster, scene);
  part("tv").classList.toggle("whole-room", needsWholeRoom());
  patch(part("invitation"), invitationElement());
  if (standings) drawStandings(part("standings"), standings, pagesTurned);
}

/** @param {Scene} scene @param {import("../../shared/board/game-types.js").Board} board */
function draw(scene, board) {
  if (!part("party").hidden && scene.table.podium_shown) perform([{ sound: "win" }]);
  party?.hide();
  drawTable(scene, board, isHeld());
  const back = h("a", { class: "button quiet", href: location.pathname }, gettext("All tables"));
  drawBar(...tableTexts(scene, isHeld()), isHeld() && scene.table.tables > 1 && back);
  drawSide(scene);
}

function drawParty() {
  const { latest, revealed } = party?.state ?? {};
  if (showsTable() || !party || !latest || !revealed) return;
  part("podium").hidden = true;
  patch(part("board"));
  party.show(latest, revealed);
  drawBar(latest.title, partyText(revealed));
  drawSide();
}

/** @param {Scene} scene */
function afterDraw(scene) {
  if (!timeResult(scene, redraw)) return;
  // A result comes with the first page of the standings.
  pagesTurned = 0;
  redraw();
}

const redrawTable = runScreen(room, { draw, afterDraw, tv: true, isShown: showsTable });

function redraw() {
  redrawTable();
  drawParty();
}

function startParty() {
  party = partyScreen(room, BOARDS, () => {
    if (party?.state.latest) holdIfOpen(party.state.latest);
    redraw();
  });
}

room.on("view", () => {
  if (needsWholeRoom() && !party) startParty();
  party?.state.follow(needsWholeRoom());
  drawParty();
});
// In the layout for the whole room, `party` decides when a new roster may be shown.
room.watch("roster", () => needsWholeRoom() || redrawTable());
showConnection(room);
onNotice(room, toast);
onPreference("muted", redraw);
onPreference("address", redraw);
window.addEventListener("resize", redraw);
setInterval(() => {
  pagesTurned += 1;
  redraw();
}, STANDINGS_PAGE_MS);
setInterval(() => document.querySelector(".countdown") && redraw(), COUNTDOWN_MS);
keepAwake();
