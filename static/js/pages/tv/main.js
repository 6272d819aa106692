/**
 * The big screen. It connects as a spectator, so it is sent no hand, whoever's browser it is.
 * It features one table in large, with the others in small under it.
 */

import "../../lib/old-tvs.js";
import { fillPodium } from "../../features/podium/podium-part.js";
import { direct } from "../../features/tables/director.js";
import { showTalk } from "../../features/talk/listen.js";
import { DRAMAS } from "../../games/dramas.js";
import { h } from "../../lib/dom.js";
import { keepAwake } from "../../lib/keep-awake.js";
import { known } from "../../lib/known.js";
import { page } from "../../lib/page.js";
import { part, patch } from "../../lib/patch.js";
import { onPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { connectRoom } from "../../net/room.js";
import { invitationElement } from "../../shared/board/invitation.js";
import { perform } from "../../shared/board/perform.js";
import { hasRound, isSettled, isUnfolding } from "../../shared/board/scene.js";
import { showConnection } from "../../shared/room/connection.js";
import { onNotice } from "../../shared/room/notice-text.js";
import { audienceElements } from "./audience.js";
import { drawBar } from "./bar.js";
import { drawFeatured, hasResult, tickClocks } from "./featured.js";
import { keepHolding, wantedTable } from "./holding.js";
import { running } from "./match-text.js";
import { createNews } from "./news.js";
import { followParty } from "./party-state.js";
import { createReplays, replayElement } from "./replays.js";
import { drawStandings } from "./standings.js";
import { standingText } from "./story.js";
import { createTiles } from "./tiles.js";
import { standingsOf } from "./whose-standings.js";

/**
 * @typedef {import("../../shared/board/scene.js").Scene} Scene
 * @typedef {import("../../lib/protocol.js").Roster} Roster
 *
 * @typedef {"round" | "seats" | "replay" | "waiting" | "seating" | "podium"} Screen The first three
 *   are in the featured table's place. While it is `waiting`, nothing is on and the QR code is large.
 */

const TICK_MS = 250;
const PAGE_MS = 7000;
/** How long a result stays before a replay, if no deal is due, and before the invitation. */
const RESULT_MS = { replay: 12000, invitation: 25000 };

const room = connectRoom(page.code, { spectator: true, table: wantedTable });
const holdIfOpen = keepHolding(room);
const [news, replays] = [createNews(), createReplays()];
const party = followParty(room, { onScene, onChange: update });
const tiles = createTiles(room, party);
/** @type {import("../../features/tables/director.js").Shot | null} */
let shot = null;
/** @type {Map<number, number>} When each table's result came, for as long as it has one. */
const resultTimes = new Map();
/** The lists turn their pages from this time, so that a result comes with the first page. */
let pagesFrom = 0;
/** @type {Map<string, unknown[]>} What each part of the screen was last drawn from. */
const drawnFrom = new Map();

/** Whether anything that a part is drawn from has changed. @type {(name: string, ...inputs: unknown[]) => boolean} */
function isOutdated(name, ...inputs) {
  const before = drawnFrom.get(name);
  drawnFrom.set(name, inputs);
  return !before || inputs.some((input, place) => input !== before[place]);
}

/** @param {Scene} scene @param {boolean} isNews */
function onScene(scene, isNews) {
  const [{ number }, now] = [scene.table, performance.now()];
  const isShown = room.heldTo === null || room.heldTo === number;
  tiles.redraw(number);
  if (!isSettled(scene)) resultTimes.delete(number);
  if (!hasRound(scene) || !isShown) return;
  news.noteTable(scene, isNews && number !== shot?.table, now);
  if (!isSettled(scene) || resultTimes.has(number)) return;
  resultTimes.set(number, now);
  replays.note(scene, now);
  if (number === shot?.table) pagesFrom = now;
}

/**
 * Play at the featured table comes first, then its result, and then a replay.
 * @param {Scene} scene
 * @param {Roster} roster
 * @param {number} now
 * @returns {{screen: Screen, replay?: import("./replays.js").Showing}}
 */
function programme(scene, { match }, now) {
  if (isUnfolding(scene) || party.podium) {
    replays.stop();
    return { screen: isUnfolding(scene) ? "round" : "podium" };
  }
  replays.prepare();
  if (hasResult(scene) && now < known(shot).readAt) return { screen: "round" };
  const resultMs = now - (resultTimes.get(scene.table.number) ?? -Infinity);
  const nextAt = match?.next_at ?? scene.table.wait?.until;
  const replay =
    (nextAt || resultMs >= RESULT_MS.replay) &&
    replays.showing(now, nextAt ? nextAt - room.serverNow() : Infinity);
  if (replay) return { screen: "replay", replay };
  if (match?.state === "break" && showsOthers()) return { screen: "seating" };
  if (hasResult(scene) && resultMs < RESULT_MS.invitation) return { screen: "round" };
  const isOn = running(match) || (showsOthers() && [...party.scenes.values()].some(isUnfolding));
  const isPinned = showsOthers() && known(shot).reason === "pinned";
  return { screen: isOn || isPinned ? "seats" : "waiting" };
}

const showsOthers = () => room.heldTo === null && party.scenes.size > 1;

/** Draws what has changed. It runs after every change in the room, and as time passes. */
function update() {
  const [{ tables }, roster, now] = [room, party.revealed, performance.now()];
  if (!tables || !roster || tables.some(({ number }) => !party.scenes.has(number))) return;
  const pinned = room.heldTo ?? roster.featured;
  shot = direct(shot, { tables, roster, pinned, dramas: DRAMAS }, now);
  const scene = known(party.scenes.get(shot.table));
  const { screen, replay } = programme(scene, roster, now);
  const pagesTurned = Math.floor((now - pagesFrom) / PAGE_MS);
  const others = showsOthers();

  if (isOutdated("frame", screen, others)) {
    if (screen === "podium" && part("tv").dataset.screen) perform([{ sound: "win" }]);
    part("tv").dataset.screen = screen;
    part("tv").classList.toggle("several-tables", others);
    part("podium").hidden = screen !== "podium";
    patch(part("invitation"), invitationElement());
  }
  if (isOutdated("news", roster)) {
    holdIfOpen(roster);
    news.noteRoster(roster, now);
  }
  const isTable = screen === "round" || screen === "seats" || (screen === "waiting" && !others);
  if (isOutdated("stage", scene, screen, others, replay?.step)) {
    const current = isTable ? { ...scene, now: room.serverNow() } : null;
    drawFeatured(current, screen === "round", replay && replayElement(replay, roster));
  }
  if (isTable) tickClocks(scene, room.serverNow());
  if (screen === "podium" && isOutdated("podium", scene, pagesTurned)) fillPodium(room, scene);
  drawBar(roster, scene.table, {
    isOnStage: isTable || (screen === "podium" && !others),
    isHeld: room.heldTo !== null,
    reason: shot.reason,
    now: room.serverNow(),
  });
  tiles.show(others ? screen : "none", shot.table, roster, now);
  const story = news.current(now);
  if (isOutdated("story", story, roster, scene.table.match, screen)) {
    const text = story ?? standingText(roster, scene.table);
    patch(part("story"), text && h("p", { class: story && "news", "data-key": text }, text));
  }
  const called = screen === "round" ? scene : null;
  const calls = `${called?.round?.predicting} ${called && isSettled(called)} ${JSON.stringify(called?.round?.predictions)}`;
  if (isOutdated("side", roster, screen, pagesTurned, calls, others || scene.table.queue)) {
    patch(part("audience"), audienceElements(roster, called));
    drawStandings(part("standings"), standingsOf(roster, others ? null : scene), pagesTurned);
  }
}

function redraw() {
  drawnFrom.clear();
  update();
}

showTalk(room);
showConnection(room);
onNotice(room, toast);
onPreference("address", redraw);
window.addEventListener("resize", redraw);
setInterval(update, TICK_MS);
keepAwake();
