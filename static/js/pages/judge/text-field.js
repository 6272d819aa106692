/** The field in which hands are typed. The server reads its text, so it holds no rule. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { faceName, isJoker } from "../../shared/cards/names.js";

/** Typed text is judged after this pause, so that the 1 of a 10 is not reported as a mistake. */
const PAUSE_MS = 350;
/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** @param {string} card */
function spelled(card) {
  if (!isJoker(card)) return faceName(card[0]) + (SUIT_SIGNS[card[1]] ?? "");
  if (!document.documentElement.lang.startsWith("zh")) return card;
  return card === "BJ" ? "小王" : "大王";
}

/** The text after a key of the keypad has acted on it. @type {(text: string, key: string) => string} */
export function withKey(text, key) {
  const kept = text.trimEnd();
  if (key === "erase") return kept.replace(/(10|[BR]J|[大小]王|vs|.)$/iu, "");
  if (key in SUIT_SIGNS) return `${kept}${SUIT_SIGNS[key]} `;
  return `${kept} ${key === "next" ? "vs" : spelled(key)} `;
}

/** @param {() => void} onText Called at each pause in the typing, and on Enter. */
export function createTextField(onText) {
  let timer = 0;
  let isTyped = false;
  /** The text that the hands on the page agree with. */
  let agreed = "";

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
    /** Whether the text holds something that has not reached the hands: it is new, or was refused. */
    isAhead: () => element.value !== agreed,
    /** @param {string} text What the server has read into the hands. */
    markRead(text) {
      agreed = text;
    },

    /** Takes a text as if it had been typed. @param {string} text */
    type(text) {
      clearTimeout(timer);
      isTyped = true;
      element.value = text;
      element.scrollLeft = element.scrollWidth;
      onText();
    },

    /** Spells out the hands, so that typing can go on from them. @param {string[][]} hands */
    show(hands) {
      clearTimeout(timer);
      isTyped = false;
      const text = hands.map((hand) => hand.map(spelled).join(" ")).join(" vs ");
      element.value = text && `${text.trimEnd()} `;
      agreed = element.value;
      element.scrollLeft = element.scrollWidth;
    },

    focusAtEnd() {
      element.focus();
      element.setSelectionRange(element.value.length, element.value.length);
    },
  };
}
