/** A sheet that follows the room for as long as it is open. */

import { keepDrawn } from "../lib/keep-drawn.js";
import { openSheet } from "../lib/sheet.js";

/**
 * @param {import("../net/room.js").Room} room
 * @param {object} options
 * @param {string} options.title
 * @param {(view: import("../lib/protocol.js").View) => (HTMLElement | false | null | undefined)[]} options.render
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
  const draw = keepDrawn(sheet.body, () =>
    room.view && applies(room.view) ? render(room.view) : [],
  );

  function refresh() {
    if (room.view && !applies(room.view)) sheet.close();
    else draw();
  }

  refresh();
  return { ...sheet, refresh };
}
