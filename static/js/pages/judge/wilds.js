/** The sheet that asks which face is wild, or which two. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { openSheet } from "../../lib/sheet.js";
import { faceName } from "../../shared/cards/names.js";
import { chooser } from "../../shared/controls/controls.js";

/**
 * It asks for one face after the other, and closes once it has them all.
 * @param {import("./entry.js").Deck} deck
 * @param {string} earlier The faces that were named last time.
 * @param {(faces: string) => void} onNamed
 */
export function askForWilds(deck, earlier, onNamed) {
  const content = h("div");
  let named = "";

  /** @param {string} face */
  function name(face) {
    // A second tap on the first face takes it back.
    named = named === face ? "" : named + face;
    if (named.length < deck.wild_count) return draw(named);
    sheet.close();
    onNamed(named);
  }

  /** @param {string} marked */
  function draw(marked) {
    const faces = [...deck.wild_faces].map((value) => ({ value, label: faceName(value) }));
    const question =
      deck.wild_count > 1 ? gettext("Which two faces are wild?") : gettext("Which face is wild?");
    patch(content, chooser(question, faces, marked, name));
  }

  draw(deck.wild_count > 1 ? "" : earlier);
  const sheet = openSheet({ title: gettext("Wild face"), content, className: "wild-sheet" });
}
