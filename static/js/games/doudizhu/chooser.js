/** Asks which play is meant, where the cards read in several ways. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";
import { clockElement } from "../../shared/board/clock.js";
import { kindName } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { faceName } from "../../shared/cards/names.js";

/** @typedef {import("../../lib/wire.js").Reading} Reading */

/**
 * Orders the cards to match `faces`. Wild cards fill the places that no other card fits.
 * @param {string[]} cards
 * @param {string} faces
 */
function lineUp(cards, faces) {
  const spare = [...cards];
  const natural = [...faces].map((face) => {
    const place = spare.findIndex((card) => card[0] === face);
    return place < 0 ? null : spare.splice(place, 1)[0];
  });
  return natural.map((card) => card ?? spare.shift() ?? null);
}

/**
 * Several readings may be of one kind, so each also says what its wilds stand for.
 * @param {import("./types.js").Round} round
 * @param {string[]} cards
 * @param {Reading} reading
 */
function readingContent(round, cards, { kind, faces }) {
  const linedUp = lineUp(cards, faces);
  const standIns = [...faces].filter((_, place) =>
    round.wilds.includes(String(linedUp[place]?.[0])),
  );
  const wilds = format(gettext("Wild as %(faces)s"), { faces: standIns.map(faceName).join(" ") });
  return [
    cardRow(linedUp, { wild: round.wilds, faces }),
    h(
      "span",
      { class: "reading-name" },
      h("b", null, kindName(round, kind)),
      standIns.length > 0 && h("small", null, wilds),
    ),
  ];
}

/**
 * @param {import("../../net/room.js").Room} room
 * @param {import("./types.js").RoundScene} scene
 * @param {string[]} cards
 * @param {Reading[]} readings
 * @returns {Promise<Reading | undefined>} Nothing if the sheet is closed, or the turn ends first.
 */
export const chooseReading = (room, scene, cards, readings) =>
  new Promise((resolve) => {
    /** @param {Reading} reading */
    function choose(reading) {
      resolve(reading);
      sheet.close();
    }
    const stopWatching = room.on("view", ({ table }) => {
      if (table.step !== scene.table.step) sheet.close();
    });
    const sheet = openSheet({
      title: gettext("Which play do you mean?"),
      // The sheet covers the table's own clock.
      besideTitle: clockElement({ ...scene, now: room.serverNow() }),
      content: readings.map((reading) =>
        h(
          "button",
          { type: "button", class: "chip reading", ...acting(() => choose(reading)) },
          readingContent(scene.round, cards, reading),
        ),
      ),
      onClose() {
        stopWatching();
        resolve(undefined);
      },
    });
  });
