/**
 * The big screen. It connects as a spectator, so it is sent no hand, whoever's browser it is.
 * It shows one table as the phones do, and a room of several as a whole.
 */

import { invitationElement } from "../felt/invitation.js";
import { perform } from "../felt/perform.js";
import { runScreen } from "../felt/screen.js";
import { loadBoard } from "../games/index.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { keepAwake } from "../lib/keep-awake.js";
import { needed } from "../lib/lazy.js";
import { games, page } from "../lib/page.js";
import { part, patch } from "../lib/patch.js";
import { onPreference } from "../lib/preferences.js";
import { addStylesheet } from "../lib/stylesheet.js";
import { toast } from "../lib/toast.js";
import { connectRoom } from "../net/room.js";
import { showConnection } from "../panels/connection.js";
import { onNotice } from "../panels/notice-text.js";
import { drawBar } from "./bar.js";
import { keepHolding, wantedTable } from "./holding.js";
import { running } from "./match-text.js";
import { partyScreen, partyText } from "./party-screen.js";
import { drawStandings } from "./standings.js";
import { drawTable, tableTexts, timeResult } from "./table-screen.js";
import { roomStandings, tableStandings } from "./whose-standings.js";

/** @typedef {import("../felt/scene.js").Scene} Scene */

const STANDINGS_PAGE_MS = 7000;
const COUNTDOWN_MS = 500;

const room = connectRoom(page.code, { spectator: true, table: wantedTable });
const holdIfOpen = keepHolding(room);
/** @type {ReturnType<typeof partyScreen> | null} Null until a room has needed it. */
let party = null;
/** @type {Promise<void> | undefined} */
let loadingParty;
let pagesTurned = 0;

const isHeld = () => room.heldTo !== null;

/** A view does not list the other tables, nor a match's standings. */
function needsWholeRoom() {
  const table = room.view?.table;
  return table !== undefined && (table.tables > 1 || running(table.match) !== null);
}

/** The podium counts as a table's screen, which draws it for any room. */
function showsTable() {
  const table = room.view?.table;
  return isHeld() || !table || table.tables === 1 || (table.podium && Boolean(party?.state.podium));
}

/** @param {Scene} [scene] Of the one table. */
function drawSide(scene) {
  const { revealed, online = [] } = party?.state ?? {};
  const ofRoom = revealed && roomStandings(revealed, online);
  const standings = needsWholeRoom() ? ofRoom : scene && tableStandings(scene);
  part("tv").classList.toggle("whole-room", needsWholeRoom());
  patch(part("invitation"), invitationElement());
  if (standings) drawStandings(part("standings"), standings, pagesTurned);
}

/** @param {Scene} scene @param {import("../games/index.js").Board} board */
function draw(scene, board) {
  if (!part("party").hidden && scene.table.podium) perform([{ sound: "win" }]);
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

async function loadParty() {
  /** @param {string} game */
  const entry = async (game) => [game, await loadBoard(game, "tv")];
  const styled = addStylesheet(new URL("../../css/party.css", import.meta.url));
  const boards = Promise.all(Object.keys(games).map(entry));
  const [entries] = await needed(room, Promise.all([boards, styled]));
  party = partyScreen(room, Object.fromEntries(entries), () => {
    if (party?.state.latest) holdIfOpen(party.state.latest);
    redraw();
  });
  party.state.follow(needsWholeRoom());
}

room.on("view", () => {
  if (needsWholeRoom()) loadingParty = loadingParty ?? loadParty();
  party?.state.follow(needsWholeRoom());
  drawParty();
});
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
