/** The keys for faces and suits. */

import { h, svg } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { faceName, isJoker } from "../../shared/cards/names.js";
import { MARKS } from "../../shared/cards/shapes.js";

/** @typedef {import("./entry.js").Entry} Entry */
/** @typedef {{key: string, label: import("../../lib/dom.js").Child, name?: string, look: string,
 *   enabled: boolean, pressed?: boolean, act: () => void}} Key `key` tells it from the others. */

const ERASE_SHAPE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

/** @type {(className: string, size: number, d: string) => SVGElement} */
const picture = (className, size, d) =>
  svg(
    "svg",
    { class: className, viewBox: `0 0 ${size} ${size}`, "aria-hidden": true },
    svg("path", { d }),
  );

/**
 * @param {import("./entry.js").Deck} deck
 * @param {Entry} entry
 * @returns {Key[]}
 */
export function keysFor(deck, entry) {
  const faces = new Set(deck.cards.filter((card) => !isJoker(card)).map((card) => card[0]));
  const jokers = new Set(deck.cards.filter(isJoker));
  /** @type {Record<string, string>} */
  const jokerLabels = { BJ: pgettext("key", "Small joker"), RJ: pgettext("key", "Big joker") };
  const suits = {
    S: gettext("Spades"),
    H: gettext("Hearts"),
    C: gettext("Clubs"),
    D: gettext("Diamonds"),
  };
  return [
    ...[...faces, ...jokers].map((card) => ({
      key: card,
      label: jokerLabels[card] ?? faceName(card),
      look: isJoker(card) ? `key-joker key-${card}` : "key-face",
      enabled: entry.canAdd(card),
      act: () => entry.add(card),
    })),
    ...Object.entries(suits).map(([suit, name]) => ({
      key: suit,
      label: picture("key-mark", 100, MARKS[suit]),
      name,
      look: `key-suit key-${suit}`,
      enabled: entry.canSuit(suit),
      pressed: entry.chosenCard()?.[1] === suit,
      act: () => entry.setSuit(suit),
    })),
    {
      key: "erase",
      label: picture("icon", 24, ERASE_SHAPE),
      name: gettext("Take the card back"),
      look: "key-erase",
      enabled: entry.canErase(),
      act: entry.erase,
    },
    {
      key: "next",
      label: gettext("Next hand"),
      look: "key-next",
      enabled: entry.canOpenHand(),
      act: entry.openHand,
    },
  ];
}

/** @type {(key: Key, press: (key: string) => void) => HTMLElement} */
export const keyElement = ({ key, label, name, look, enabled, pressed }, press) =>
  h(
    "button",
    {
      type: "button",
      class: `key ${look}`,
      "aria-label": name,
      "aria-pressed": pressed,
      "aria-disabled": !enabled,
      onclick: () => press(key),
    },
    label,
  );
