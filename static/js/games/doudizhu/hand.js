/** A hand to pick cards from: by tapping, by dragging across it, or with the keyboard. */

import { cardElement } from "../../cards/card.js";
import { keyedButton } from "../../felt/button.js";
import { perform } from "../../felt/perform.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { part } from "../../lib/patch.js";
import { layOut } from "./layout.js";
import { keysText } from "./words.js";

/** A click this soon after a drag belongs to the same touch, which has picked its cards already. */
const SAME_TOUCH_MS = 600;

/** Two decks hold each card twice, so a card goes by its name and which copy it is. @param {string[]} cards */
const idsOf = (cards) =>
  cards.map((card, place) => card + cards.slice(0, place).filter((other) => other === card).length);

/** @param {Record<string, number>} sizes */
const inPixels = (sizes) =>
  Object.fromEntries(Object.entries(sizes).map(([name, px]) => [name, `${px}px`]));

/**
 * @param {() => void} redraw
 * @param {() => boolean} isLocked While it is, the picked cards stay as they are.
 */
export function createHand(redraw, isLocked) {
  /** @type {string[]} */
  let ids = [];
  /** @type {number[]} The row of each card. */
  let rows = [];
  /** @type {Set<string>} */
  let picked = new Set();
  /** @type {{from: number, to: number, picking: boolean, before: Set<string>} | null} */
  let drag = null;
  let releasedAt = -SAME_TOUCH_MS;
  let cursor = 0;

  /** @param {Iterable<string>} chosen */
  function pick(chosen) {
    if (isLocked()) return;
    picked = new Set(chosen);
    perform([{ sound: "pick" }]);
    redraw();
  }

  /** @param {string} id */
  const toggle = (id) => pick(ids.filter((each) => picked.has(each) !== (each === id)));

  /** @param {PointerEvent} event @returns {number} -1 where there is no card. */
  function placeAt({ clientX, clientY }) {
    const slot = document.elementFromPoint(clientX, clientY)?.closest(".hand-card");
    return ids.indexOf(slot?.getAttribute("data-key") ?? "");
  }

  /** Within a row a drag spans from where it began, so going back undoes it. @param {number} place */
  function dragTo(place) {
    if (!drag || place < 0 || place === drag.to) return;
    if (rows[place] !== rows[drag.from]) drag = { ...drag, from: place, before: picked };
    drag.to = place;
    const { from, picking, before } = drag;
    const span = ids.slice(Math.min(from, place), Math.max(from, place) + 1);
    pick(ids.filter((id) => (span.includes(id) ? picking : before.has(id))));
  }

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    const place = placeAt(event);
    if (place < 0 || event.button !== 0 || !event.isPrimary) return;
    drag = { from: place, to: -1, picking: !picked.has(ids[place]), before: picked };
    cursor = place;
    dragTo(place);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag) releasedAt = event.timeStamp;
    drag = null;
  }

  window.addEventListener(
    "pointermove",
    (event) => drag && event.isPrimary && dragTo(placeAt(event)),
  );
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    cursor = (targets[event.key] + ids.length) % ids.length;
    redraw();
    /** @type {HTMLElement} */ (part("hand").querySelectorAll(".hand-card")[cursor]).focus();
  }

  return {
    picked: () => ids.filter((id) => picked.has(id)).map((id) => id.slice(0, 2)),

    /** @param {string[]} cards */
    pickOnly: (cards) => pick(idsOf(cards)),

    /** Picks one more card of a face, or puts them all back once all are picked. @param {string} face */
    pickFace(face) {
      const next = ids.find((id) => id[0] === face && !picked.has(id));
      pick(next ? [...picked, next] : [...picked].filter((id) => id[0] !== face));
    },

    /**
     * Picks outlast every view until some card leaves the hand, or a new one is dealt.
     * @param {string[]} cards In the order to draw.
     * @param {{key: string, wild: string | null, fresh: string[]}} round
     */
    draw(cards, { key, wild, fresh }) {
      const held = idsOf(cards);
      if (ids.some((id) => !held.includes(id))) picked = new Set();
      ids = held;
      cursor = Math.max(0, Math.min(cursor, ids.length - 1));
      const { width, pitch, places, height } = layOut(cards, part("hand").clientWidth);
      rows = places.map(({ row }) => row);
      const freshIds = idsOf(fresh);
      const slots = ids.map((id, place) =>
        keyedButton(
          id,
          cardElement(cards[place], { wild: id[0] === wild }),
          (event) => {
            cursor = place;
            if (event.timeStamp - releasedAt > SAME_TOUCH_MS) toggle(id);
          },
          {
            class: `hand-card${freshIds.includes(id) ? " fresh" : ""}`,
            "aria-pressed": picked.has(id),
            tabindex: place === cursor ? 0 : -1,
            style: {
              ...inPixels({
                left: places[place].x,
                top: places[place].y,
                width: places[place].strip,
              }),
              "--index": place,
            },
          },
        ),
      );
      return h(
        "div",
        {
          class: "ddz-hand",
          role: "toolbar",
          "aria-label": gettext("Your cards"),
          "aria-describedby": "hand-keys",
          "data-key": key,
          style: inPixels({ "--card-width": width, "--pitch": pitch, height }),
          onpointerdown,
          onkeydown,
        },
        slots,
        h("span", { id: "hand-keys", hidden: true }, keysText()),
      );
    },

    forget() {
      picked = new Set();
    },
  };
}
