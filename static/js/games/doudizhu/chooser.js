/** Asks which play is meant, where wild cards read in several ways. */

import { cardRow } from "../../cards/card.js";
import { faceName } from "../../cards/names.js";
import { kindName } from "../../felt/scene.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";

/** @typedef {{kind: string, faces: string}} Reading */

/** Each card under its own face, and the wilds in the gaps. @param {string[]} cards @param {string} faces */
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
 * @param {import("../../felt/scene.js").Round} round
 * @param {string[]} cards
 * @param {Reading} reading
 */
function readingContent(round, cards, { kind, faces }) {
  const linedUp = lineUp(cards, faces);
  const standIns = [...faces].filter((_, place) => linedUp[place]?.[0] === round.wild);
  const wilds = format(gettext("Wild as %(faces)s"), { faces: standIns.map(faceName).join(" ") });
  return [
    cardRow(linedUp, { wild: round.wild, faces }),
    h(
      "span",
      { class: "reading-name" },
      h("b", null, kindName(round, kind)),
      standIns.length > 0 && h("small", null, wilds),
    ),
  ];
}

/**
 * @param {import("../../felt/scene.js").Round} round
 * @param {string[]} cards
 * @param {Reading[]} readings
 * @param {(reading: Reading) => void} onChoice
 */
export function openChooser(round, cards, readings, onChoice) {
  const choices = readings.map((reading) =>
    h(
      "button",
      {
        type: "button",
        class: "chip reading",
        onclick() {
          sheet.close();
          onChoice(reading);
        },
      },
      readingContent(round, cards, reading),
    ),
  );
  const sheet = openSheet({ title: gettext("Which play do you mean?"), content: choices });
  return sheet;
}
