/** How to play, in pictures that the server makes for a table's rules. */

import { h } from "../../../lib/dom.js";
import { games } from "../../../lib/page.js";
import { cardRow } from "../../../shared/cards/card.js";
import { section } from "../../../shared/controls/controls.js";

/**
 * @typedef {{cards: string[], label: string, kind: string | null, group: number, pays: number}} Example
 * @typedef {{title: string, text: string, examples: Example[]}} Picture
 */

/** @type {(game: string, example: Example) => HTMLElement} */
function exampleElement(game, { cards, label, kind, group, pays }) {
  const rows = group ? [cards.slice(0, group), cards.slice(group)] : [cards];
  const name = kind && `${games[game].kinds[kind]}${pays > 1 ? ` ×${pays}` : ""}`;
  return h(
    "li",
    { class: kind ? "example" : "example whole-row" },
    (name || label) &&
      h(
        "span",
        { class: "example-name" },
        name && h("b", null, name),
        label && h("small", null, label),
      ),
    h(
      "span",
      { class: "example-cards" },
      rows.map((row) => cardRow(row)),
    ),
  );
}

/** @type {(game: string, picture: Picture) => HTMLElement} */
export const pictureElement = (game, { title, text, examples }) =>
  section(
    title,
    h("p", { class: "muted" }, text),
    h(
      "ul",
      { class: "examples" },
      examples.map((example) => exampleElement(game, example)),
    ),
  );
