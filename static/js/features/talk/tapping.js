/** The ways from the table into this folder's sheets, which load when first opened. */

import { holdsCards } from "../../lib/members.js";
import { part } from "../../lib/patch.js";
import { addStylesheet } from "../../lib/stylesheet.js";

/** Loads this folder's sheets and their styles. */
export async function loadTalkSheets() {
  const [sheets] = await Promise.all([import("./sheets.js"), addStylesheet("talk")]);
  return sheets;
}

/**
 * Opens a person's sheet on a tap on their avatar, or on an element with their `data-person`.
 * @param {import("../../net/room.js").Room} room
 * @param {{openPerson: (id: string) => unknown, openAvatars: () => unknown}} panels
 */
export function openTappedPerson(room, { openPerson, openAvatars }) {
  part("table").addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const tapped = /** @type {HTMLElement | null} */ (target.closest("[data-person], .avatar"));
    const id = tapped?.dataset.person ?? tapped?.dataset.member;
    if (!id || !room.view || target.closest("button, a")) return;
    if (id !== room.view.you.member) openPerson(id);
    // A player's own name lies just under their cards, where a finger may slip.
    else if (!holdsCards(room.view, id)) openAvatars();
  });
}
