/** Five cards as a Niu hand: the three that make the niu, the two that count, and its kind. */

import { h } from "../../lib/dom.js";
import { known } from "../../lib/known.js";
import { kindName } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";

/** @typedef {Partial<import("../../lib/wire.js").WorthView>} Worth The fields of a player, of `you` or of a `missed` hand. */

/**
 * @param {string[]} cards As dealt.
 * @param {Worth} worth
 * @param {string[]} [deciding] The cards to mark, which decided against a hand of the same kind.
 */
export function splitElement(cards, worth, deciding = []) {
  const { split, jokers } = worth;
  const swapped = [...(split?.swapped ?? [])];
  /** @type {{card: string, face: string | null}[]} */
  const undrawn = cards.map((card, place) => ({ card, face: jokers?.[place] ?? null }));

  /** Two decks hold a card twice, so each is taken only once. @param {string} card */
  function faceOf(card) {
    const [{ face }] = undrawn.splice(
      undrawn.findIndex((each) => each.card === card),
      1,
    );
    if (face || !swapped.includes(card)) return face;
    swapped.splice(swapped.indexOf(card), 1);
    return card[0] === "3" ? "6" : "3";
  }

  const groups = split ? [split.three, split.two] : [cards];
  const rows = groups.map((group) => cardRow(group, { faces: group.map(faceOf) }));
  const element = h("span", { class: "split" }, rows);
  for (const card of deciding) {
    // `patch` never changes a card, so a marked one needs a key of its own to be drawn.
    element.querySelector(`[data-card="${card}"]`)?.setAttribute("data-key", "deciding");
  }
  return element;
}

/** @param {import("./types.js").Round} round @param {Worth} worth */
export function kindElement(round, { kind, pays }) {
  const paysMore = known(pays) > 1;
  const look = kind === "none" ? "dull" : paysMore ? "grand" : "plain";
  return h(
    "span",
    { class: `kind ${look}` },
    kindName(round, kind),
    paysMore && h("small", null, ` ×${pays}`),
  );
}
