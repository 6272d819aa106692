/** Hears the chat and emotes of the tables that are shown. What shows them is fetched when the first one comes. */

import { lazily } from "../../lib/lazy.js";
import { addStylesheet } from "../../lib/stylesheet.js";

/**
 * @typedef {object} Line Something that was said or thrown.
 * @property {number} number Counts the lines that this page has heard.
 * @property {import("../../shared/room/avatar.js").Person} sender
 * @property {string} [text] Typed chat.
 * @property {string} [emote]
 * @property {{id: string, name?: string}} [target] At whom it was thrown.
 */

const LINES_KEPT = 40;

/** The page keeps the latest lines here, oldest first. The server keeps none. @type {Line[]} */
export const heard = [];

/** @param {import("../../net/room.js").Room} room */
export function showTalk(room) {
  const withBubbles = lazily(room, async () => {
    const [bubbles] = await Promise.all([import("./bubbles.js"), addStylesheet("talk")]);
    return bubbles;
  });
  /** @param {string} id */
  const listed = (id) =>
    (room.roster ?? room.view?.table)?.members.find((member) => member.id === id);

  /** @param {{member: string, name: string, table: number, text?: string, emote?: string, at?: string}} event */
  function hear({ member, name, table, text, emote, at }) {
    // A TV that is held to one table may follow the others for its standings, but does not show them.
    if (room.heldTo !== null && table !== room.heldTo) return;
    const line = {
      number: (heard[heard.length - 1]?.number ?? 0) + 1,
      sender: listed(member) ?? { id: member, name },
      target: at ? (listed(at) ?? { id: at }) : undefined,
      text,
      emote,
    };
    if (heard.push(line) > LINES_KEPT) heard.shift();
    withBubbles(({ showBubble }) => showBubble(line));
  }

  room.on("chat", hear);
  room.on("emote", hear);
}
