/** A sheet that follows the room for as long as it is open. */

import { patch } from "../../lib/patch.js";
import { openSheet } from "../../lib/sheet.js";

/**
 * @param {import("../../net/room.js").Room} room
 * @param {object} options
 * @param {string} options.title
 * @param {string} [options.className]
 * @param {HTMLElement} [options.besideTitle]
 * @param {(view: import("../../lib/protocol.js").View) => import("../../lib/dom.js").Child} options.render
 * @param {(view: import("../../lib/protocol.js").View) => boolean} [options.applies] Else it closes.
 * @param {() => void} [options.onClose]
 */
export function openLiveSheet(room, { render, applies = () => true, onClose, ...looks }) {
  const stop = room.on("view", refresh);
  const sheet = openSheet({
    ...looks,
    onClose() {
      stop();
      onClose?.();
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
