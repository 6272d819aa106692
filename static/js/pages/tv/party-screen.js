/** The TV's stage in a room of several tables: all of them in small, or a match's next seating. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { part, patch } from "../../lib/patch.js";
import { highlights } from "./highlights.js";
import { countdownText, roomProgressText, running, waitingMatchText } from "./match-text.js";
import { partyState } from "./party-state.js";
import { seatingContent, tableContent } from "./tile-content.js";
import { tileGrid } from "./tile-grid.js";
import { tileElement } from "./tile-parts.js";

/** @typedef {import("../../lib/protocol.js").Roster} Roster */

/** Until the first deal the QR code is large, unless the tiles need the room. */
const MOST_TILES_BESIDE_LARGE_QR = 6;

/** @param {Roster} roster */
export function partyText({ tables, members, match }) {
  const runningMatch = running(match);
  if (runningMatch) return roomProgressText(runningMatch);
  const waiting = waitingMatchText(match);
  if (waiting) return waiting;
  const people = members.filter(({ bot, table }) => !bot && table !== null).length;
  return [
    format(ngettext("%(count)s table", "%(count)s tables", tables.length), {
      count: tables.length,
    }),
    format(ngettext("%(count)s player", "%(count)s players", people), { count: people }),
  ].join(" · ");
}

/**
 * @param {import("../../net/room.js").Room} room
 * @param {Record<string, import("../../shared/board/game-types.js").Board>} boards
 * @param {() => void} redraw Called after a change in the room. A tile is redrawn by itself.
 */
export function partyScreen(room, boards, redraw) {
  const grid = tileGrid(part("tiles"));
  const large = highlights(part("highlight"), boards, () => state.scenes.size);
  let isShown = false;
  /** @type {unknown} What the tiles were last drawn with, apart from their own tables. */
  let drawnWith = "";

  const state = partyState(room, boards, {
    onScene(scene, isNews) {
      large.notice(scene, isNews && isShown);
      if (isShown) grid.redraw([scene.table.number]);
    },
    onRoom: redraw,
  });

  /** @type {import("./tile-grid.js").DrawTile} */
  function drawTable(number, size) {
    const scene = state.scenes.get(number);
    if (!scene) return null;
    return tileElement(number, tableContent({ ...scene, now: room.serverNow() }, boards), size);
  }

  /** @type {import("./tile-grid.js").DrawTile} */
  const drawSeating = (number, size) =>
    state.latest && tileElement(number, seatingContent(state.latest, number), size);

  setInterval(() => {
    const counting = [...state.scenes.values()].filter(({ table }) => table.wait?.until);
    if (isShown && counting.length > 0) grid.redraw(counting.map(({ table }) => table.number));
  }, 1000);

  return {
    state,
    hide() {
      [isShown, drawnWith] = [false, ""];
      part("party").hidden = true;
      large.clear();
    },
    /** @param {Roster} latest @param {Roster} revealed */
    show(latest, revealed) {
      const { match, tables } = latest;
      const inBreak = match?.state === "break" && revealed.match?.state === "break";
      const isGathering =
        tables.length <= MOST_TILES_BESIDE_LARGE_QR && tables.every(({ round }) => round === 0);
      const screen = inBreak ? "seating" : isGathering ? "gathering" : "party";
      const paused = room.view?.table.paused;
      const countdown = inBreak && countdownText(match, room.serverNow());
      isShown = true;
      part("tv").dataset.screen = screen;
      part("party").hidden = false;
      patch(
        part("party-heading"),
        countdown && h("h2", { class: "countdown", role: "timer" }, countdown),
      );
      patch(
        part("prompt"),
        paused && h("p", { class: "turn-prompt paused" }, gettext("Paused by the host")),
      );
      const numbers = inBreak
        ? match.next_seating.map(({ table }) => table)
        : tables.map(({ number }) => number);
      grid.show(
        numbers.sort((a, b) => a - b),
        inBreak ? drawSeating : drawTable,
        screen,
      );
      const shared = inBreak ? latest : screen;
      if (shared !== drawnWith) grid.redraw();
      drawnWith = shared;
    },
  };
}
