/** A sheet that follows the room for as long as it is open. */

import { patch } from "../lib/patch.js";
import { openSheet } from "../lib/sheet.js";

/**
 * @param {import("../net/room.js").Room} room
 * @param {object} options
 * @param {string} options.title
 * @param {(view: import("../lib/protocol.js").View) => import("../lib/dom.js").Child} options.render
 * @param {(view: import("../lib/protocol.js").View) => boolean} [options.applies] Else it closes.
 */
export function openLiveSheet(room, { title, render, applies = () => true }) {
  const stops = [room.on("view", refresh), room.on("presence", refresh)];
  const sheet = openSheet({
    title,
    onClose() {
      for (const stop of stops) stop();
    },
  });

  function refresh() {
    if (!room.view) return;
    if (applies(room.view)) patch(sheet.body, render(room.view));
    else sheet.close();
  }

  refresh();
  return { ...sheet, refresh };
}
