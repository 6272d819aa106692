/** A hand to pick cards from: by tapping, by dragging across it, or with the keyboard. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { drawIfChanged, part } from "../../lib/patch.js";
import { perform } from "../../shared/board/perform.js";
import { cardElement } from "../../shared/cards/card.js";
import { keyedButton } from "../../shared/controls/button.js";
import { layOut } from "./layout.js";
import { keysText } from "./words.js";

/** A click this soon after a drag belongs to the same touch, which has picked its cards already. */
const SAME_TOUCH_MS = 600;

/**
 * Gives each card an id of its name and a number, since two decks hold each card twice.
 * @param {string[]} cards
 */
const idsOf = (cards) =>
  cards.map((card, place) => card + cards.slice(0, place).filter((other) => other === card).length);

/** @param {Record<string, number>} sizes */
const inPixels = (sizes) =>
  Object.fromEntries(Object.entries(sizes).map(([name, px]) => [name, `${px}px`]));

/**
 * @param {object} hooks
 * @param {() => void} hooks.onPick
 * @param {() => void} hooks.redraw
 * @param {() => boolean} hooks.isLocked While it is, the picked cards stay as they are.
 * @param {(cards: string[]) => string} hooks.meant The faces that a first tap or swipe stands for.
 */
export function createHand({ onPick, redraw, isLocked, meant }) {
  /** @type {string[]} */
  let ids = [];
  /** @type {number[]} The row of each card. */
  let rows = [];
  /** @type {Set<string>} */
  let picked = new Set();
  /** @type {{from: number, to: number, picking: boolean, begins: boolean, before: Set<string>} | null} */
  let drag = null;
  let releasedAt = -SAME_TOUCH_MS;
  let cursor = 0;

  /** @param {Iterable<string>} chosen */
  function pick(chosen) {
    if (isLocked()) return;
    picked = new Set(chosen);
    perform([{ sound: "pick" }]);
    onPick();
    redraw();
  }

  const pickedIds = () => ids.filter((id) => picked.has(id));
  const pickedCards = () => pickedIds().map((id) => id.slice(0, 2));

  /**
   * Widens or trims a first touch to the play that it suggests. Later touches are taken literally.
   */
  function completePick() {
    if (picked.size === 0) return;
    const faces = meant(pickedCards());
    if (faces.length === picked.size) return;
    const spare = [...pickedIds(), ...ids.filter((id) => !picked.has(id))];
    pick(
      [...faces].flatMap((face) =>
        spare.splice(
          spare.findIndex((id) => id[0] === face),
          1,
        ),
      ),
    );
  }

  /** @param {string} id */
  function toggle(id) {
    const begins = picked.size === 0;
    pick(ids.filter((each) => picked.has(each) !== (each === id)));
    if (begins) completePick();
  }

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
    drag = {
      from: place,
      to: -1,
      picking: !picked.has(ids[place]),
      begins: picked.size === 0,
      before: picked,
    };
    cursor = place;
    dragTo(place);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag) releasedAt = event.timeStamp;
    if (drag?.begins) completePick();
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

  /** @param {{key: string, wilds: string, fresh: string[], shown: string[], layout: ReturnType<typeof layOut>}} hand */
  function handElement({ key, wilds, fresh, shown, layout: { width, pitch, places, height } }) {
    const freshIds = idsOf(fresh);
    const slots = shown.map((id, place) =>
      keyedButton(
        id,
        cardElement(id.slice(0, 2), { wild: wilds.includes(id[0]), place }),
        (event) => {
          cursor = place;
          if (event.timeStamp - releasedAt > SAME_TOUCH_MS) toggle(id);
        },
        {
          class: `hand-card${freshIds.includes(id) ? " fresh" : ""}`,
          "aria-pressed": picked.has(id),
          tabindex: place === cursor ? 0 : -1,
          style: {
            width: `${places[place].strip}px`,
            transform: `translate(${places[place].x}px, ${places[place].y}px)`,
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
  }

  return {
    picked: pickedCards,

    /** Returns where the picked cards are on the screen. */
    pickedBoxes: () =>
      [...part("hand").querySelectorAll("[aria-pressed=true] .card")].map((card) =>
        card.getBoundingClientRect(),
      ),

    /** @param {string[]} cards */
    pickOnly: (cards) => pick(idsOf(cards)),

    /** Picks one more card of a face, or puts them all back once all are picked. @param {string} face */
    pickFace(face) {
      const next = ids.find((id) => id[0] === face && !picked.has(id));
      pick(next ? [...picked, next] : [...picked].filter((id) => id[0] !== face));
    },

    /**
     * Picks outlast every view until some card leaves the hand, or a new one is dealt.
     * @param {string[][]} groups In the order to draw.
     * @param {{key: string, wilds: string, fresh: string[], sent: boolean}} round While the picked
     *   cards are `sent`, they are left out.
     */
    draw(groups, { key, wilds, fresh, sent }) {
      const held = idsOf(groups.flat());
      if (ids.some((id) => !held.includes(id))) picked = new Set();
      ids = held;
      cursor = Math.max(0, Math.min(cursor, ids.length - 1));
      const groupOf = groups.flatMap((cards, group) => cards.map(() => group));
      const stays = (/** @type {unknown} */ _, /** @type {number} */ place) =>
        !(sent && picked.has(ids[place]));
      const shown = ids.filter(stays);
      const space = part("hand").clientWidth;
      const layout = layOut(shown, space, groupOf.filter(stays));
      rows = layout.places.map(({ row }) => row);
      const inputs = { key, wilds, fresh, shown, layout };
      return drawIfChanged(part("hand"), [inputs, [...picked], cursor], () => handElement(inputs));
    },

    forget() {
      picked = new Set();
    },
  };
}
