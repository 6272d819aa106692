/** The tables that are shown in small, a page at a time, or a match's next seating. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { part, patch } from "../../lib/patch.js";
import { seatingContent, tableContent } from "./tile-content.js";
import { tileGrid } from "./tile-grid.js";
import { tileElement } from "./tile-parts.js";

/** How many tiles fit under the featured table, beside the large QR code, and by themselves. */
const A_PAGE = { under: 4, waiting: 6, seating: 20 };
const PAGE_MS = 6000;

/**
 * @param {import("../../net/room.js").Room} room
 * @param {import("./party-state.js").Party} party
 */
export function createTiles(room, party) {
  const grid = tileGrid(part("tiles"));
  /** @type {import("../../lib/protocol.js").Roster | null} Set while tiles show a next seating. */
  let seating = null;
  let second = 0;

  /** @type {import("./tile-grid.js").DrawTile} */
  function drawTile(number, size) {
    const scene = party.scenes.get(number);
    if (seating) return tileElement(number, seatingContent(seating, number), size);
    return scene
      ? tileElement(number, tableContent({ ...scene, now: room.serverNow() }), size)
      : null;
  }

  return {
    /** @param {number} number */
    redraw: (number) => seating || grid.redraw([number]),

    /**
     * @param {import("./main.js").Screen | "none"} screen
     * @param {number} featured
     * @param {import("../../lib/protocol.js").Roster} roster
     * @param {number} now
     */
    show(screen, featured, roster, now) {
      const isAlone = screen === "waiting" || screen === "seating";
      const place = isAlone ? screen : "under";
      const next = roster.match?.next_seating.map(({ table }) => table) ?? [];
      const others = [...party.scenes.keys()].filter(
        (number) => isAlone || screen === "replay" || number !== featured,
      );
      const all = screen === "none" || screen === "podium" ? [] : next.length > 0 ? next : others;
      const pages = Math.ceil(all.length / A_PAGE[place]) || 1;
      const [count, page] = [Math.ceil(all.length / pages), Math.floor(now / PAGE_MS) % pages];
      const first = Math.min(page * count, all.length - count);
      const numbers = all.sort((a, b) => a - b).slice(first, first + count);
      const wanted = next.length > 0 ? roster : null;
      if (wanted !== seating) grid.redraw();
      seating = wanted;
      if (grid.show(numbers, drawTile, place)) {
        const text = format(gettext("Page %(page)s/%(pages)s"), { page: page + 1, pages });
        patch(part("tile-pages"), pages > 1 && h("small", null, text));
      }
      if (second === Math.floor(now / 1000)) return;
      second = Math.floor(now / 1000);
      grid.redraw(numbers.filter((number) => party.scenes.get(number)?.table.wait?.until));
    },
  };
}
