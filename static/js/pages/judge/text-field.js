/** The field in which hands are typed. The server reads its text, so it holds no rule. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { faceName, isJoker } from "../../shared/cards/names.js";

/** Long enough that the 1 of a 10 is not reported as a mistake. */
const PAUSE_MS = 350;
/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** @param {string} card */
function spelled(card) {
  if (!isJoker(card)) return faceName(card[0]) + (SUIT_SIGNS[card[1]] ?? "");
  if (!document.documentElement.lang.startsWith("zh")) return card;
  return card === "BJ" ? "小王" : "大王";
}

/** @param {() => void} onText Called at each pause in the typing, and on Enter. */
export function createTextField(onText) {
  let timer = 0;
  let isTyped = false;

  /** @param {InputEvent} event */
  function onInput(event) {
    isTyped = true;
    clearTimeout(timer);
    if (!event.isComposing) timer = window.setTimeout(onText, PAUSE_MS);
  }

  /** @param {KeyboardEvent} event */
  function onEnter(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    clearTimeout(timer);
    // This puts a phone's keyboard away.
    element.blur();
    onText();
  }

  const element = h("input", {
    class: "input judge-text",
    "aria-label": gettext("Type the cards"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  element.addEventListener("input", /** @type {EventListener} */ (onInput));
  element.addEventListener("compositionend", /** @type {EventListener} */ (onInput));
  element.addEventListener("keydown", onEnter);

  return {
    element,
    /** Whether the text is the person's own, and not a copy of what they tapped in. */
    isTyped: () => isTyped,

    /** Spells out the hands, so that typing can go on from them. @param {string[][]} hands */
    show(hands) {
      clearTimeout(timer);
      isTyped = false;
      const text = hands.map((hand) => hand.map(spelled).join(" ")).join(" vs ");
      element.value = text && `${text.trimEnd()} `;
      element.scrollLeft = element.scrollWidth;
    },

    focusAtEnd() {
      element.focus();
      element.setSelectionRange(element.value.length, element.value.length);
    },
  };
}
