/** The table on a phone. */

import { overShoulder, watchedHandElement } from "../../features/talk/watching.js";
import { PLAYERS } from "../../games/index.js";
import { needed } from "../../lib/lazy.js";
import { isOnAuto } from "../../lib/members.js";
import { page } from "../../lib/page.js";
import { part, patch } from "../../lib/patch.js";
import { onPreference } from "../../lib/preferences.js";
import { connectRoom } from "../../net/room.js";
import { keepingFocus, listenForKeys } from "../../shared/board/keyboard.js";
import { pressButton } from "../../shared/board/move-buttons.js";
import { promptElement } from "../../shared/board/prompt.js";
import { hasRound, inPlay, isUnfolding, roundKey } from "../../shared/board/scene.js";
import { runScreen } from "../screen.js";
import { ownBar, podiumStep, roomButtons, statusLine } from "./dock.js";
import { drawHeader } from "./header.js";
import { followLargePrint } from "./large-print.js";
import { mountPanels } from "./panels/index.js";
import { hasChosenToWatch } from "./panels/join.js";
import { prefetchAnalysis } from "./prefetch.js";
import { trackRevealed } from "./revealed.js";
import { stageContent } from "./stage.js";
import { drawTitle } from "./title.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */
/** @typedef {import("../../shared/board/game-types.js").Controls} Controls */

const room = connectRoom(page.code);
/** @type {Map<string, Controls>} */
const controlsByGame = new Map();
const revealed = trackRevealed();
const panels = mountPanels(room, (game) => controlsByGame.get(game), revealed);
/** @type {import("./header.js").Phone} */
const phone = { room, panels };
let partyAskedFor = false;
/** @type {((scene: Scene) => import("../../lib/dom.js").Leaf[]) | null | undefined} Null while it loads. */
let drawOnlooker;
/** @type {Controls | undefined} Of the round that this viewer is dealt into. */
let controls;
/** @type {((scene: Scene) => void) | undefined} Only in a room that was opened for practice. */
let drawCoach;

/** @param {Scene} scene @param {import("../../shared/board/game-types.js").Board} board */
function draw(scene, board) {
  drawCoach?.(scene);
  const playing = isUnfolding(scene);
  const podium = scene.table.podium_shown && !playing;
  part("table").dataset.game = scene.table.game;
  part("table").classList.toggle("playing", playing);
  part("table").classList.toggle("on-auto", isOnAuto(scene));
  const showing = `${roundKey(scene)} ${playing} ${podium}`;
  if (part("stage").dataset.showing !== showing) part("stage").scrollTop = 0;
  part("stage").dataset.showing = showing;
  part("podium").hidden = !podium;

  controls = scene.me && !scene.me.left ? controlsByGame.get(scene.round?.game ?? "") : undefined;
  const turn = hasRound(scene) ? controls?.draw(scene) : undefined;
  const ownMove = turn && !isOnAuto(scene) ? turn : undefined;
  const buttons = [...(ownMove?.buttons ?? []), ...roomButtons(phone, scene)];
  const watched = overShoulder(scene);
  const watchedHand = watched && controlsByGame.get(watched.round.game)?.drawWatched(watched);
  drawHeader(phone, scene);
  drawTitle(scene);
  phone.party?.drawMatchLine(scene);
  const shown = watched ?? { ...scene, pending: turn?.pending };
  patch(part("board"), !podium && stageContent(phone, shown, board));
  patch(part("prompt"), !podium && promptElement(scene, board, ownMove?.prompt, ownMove?.advice));
  part("buttons").dataset.question = scene.table.step;
  if (podium && scene.you.member) patch(part("buttons"), podiumStep(phone, scene));
  else patch(part("buttons"), statusLine(phone, scene), drawOnlooker?.(scene), ...buttons);
  patch(part("hand"), watched ? watchedHandElement(watched, watchedHand) : turn?.hand);
  patch(part("own"), ownBar(phone, watched ?? scene, board, turn?.tools));
}

async function loadParty() {
  partyAskedFor = true;
  const { startParty } = await needed(room, import("./several-tables.js"));
  phone.party = await startParty(room, panels);
  redraw();
}

async function loadOnlooker() {
  drawOnlooker = null;
  drawOnlooker = await (await needed(room, import("./onlooker.js"))).startOnlooker(phone);
  redraw();
}

const redraw = runScreen(room, {
  draw: (scene, board) => keepingFocus(() => draw(scene, board)),
  afterDraw(scene) {
    controls?.afterDraw?.();
    revealed.note(scene);
    if (scene.table.phase === "done") prefetchAnalysis();
    if (!partyAskedFor && (scene.table.tables > 1 || scene.table.match)) loadParty();
    const looksOn = scene.you.member
      ? scene.you.seat === null || (inPlay(scene) && !scene.me)
      : hasChosenToWatch(room);
    if (looksOn && drawOnlooker === undefined) loadOnlooker();
  },
  async prepare(game) {
    controlsByGame.set(game, PLAYERS[game].createControls(room, redraw));
    if (room.view?.table.practice && !drawCoach) {
      drawCoach = await (await import("../../features/coach/practice.js")).mountCoach(redraw);
    }
  },
});

part("check").append(panels.checkMark);
part("hand").addEventListener("pointerdown", () => pressButton("auto"));
part("stage").addEventListener("click", ({ target }) => {
  if (!(/** @type {Element} */ (target).closest("button, a"))) controls?.onFeltTap?.();
});
listenForKeys((key) => controls?.onKey?.(key) ?? false);
window.addEventListener("resize", redraw);
followLargePrint(room, redraw);
onPreference("muted", redraw);
onPreference("address", redraw);
onPreference("watching", redraw);
