/** Each hand that was tapped in, with what the server has found it to be. */

import { h, svg } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { cardElement } from "../../shared/cards/card.js";
import { faceName } from "../../shared/cards/names.js";
import { LETTERS } from "../../shared/cards/shapes.js";

/**
 * @typedef {{cards: string[], kind: string | null, stands_for: (string | null)[], group: number,
 *   readings: {kind: string, faces: string}[], pays: number | null, place: number | null,
 *   beats: number[]}} Finding
 * @typedef {Finding & {wins: boolean, needsSuit: string[]}} Ruling `needsSuit` has the faces whose suits would name the winner.
 * @typedef {{entry: import("./entry.js").Entry, size: number | null, wild: string,
 *   kinds: Record<string, string>, choose: (hand: number, card?: number) => void}} Setting
 */

/** @param {number} index */
export const handName = (index) => format(gettext("Hand %(number)s"), { number: index + 1 });

/** @type {(finding: Finding, kinds: Record<string, string>) => string} */
export const kindOf = ({ kind }, kinds) => (kind ? kinds[kind] : gettext("Not a play"));

/**
 * @param {number} index
 * @param {Ruling | undefined} ruling
 * @param {Setting} setting
 */
export function handElement(index, ruling, setting) {
  const { entry, size, kinds, choose } = setting;
  const hand = entry.hands()[index];
  const isCurrent = index === entry.current();
  const slots = Array.from({ length: (size ?? 1) - hand.length }, () =>
    h("span", { class: "card slot", onclick: () => choose(index) }),
  );
  return h(
    "li",
    { class: `judged${isCurrent ? " current" : ""}${ruling?.wins ? " wins" : ""}` },
    h(
      "button",
      {
        type: "button",
        class: "judged-head",
        "aria-pressed": isCurrent,
        onclick: () => choose(index),
      },
      h("span", { class: "muted" }, handName(index)),
      ruling && h("b", { class: "judged-kind" }, kindOf(ruling, kinds)),
      ruling && (ruling.pays ?? 0) > 1 && h("span", { class: "tag" }, `×${ruling.pays}`),
      ruling?.wins && h("span", { class: "badge" }, gettext("Winner")),
    ),
    h(
      "div",
      { class: size ? "judged-cards" : "judged-cards close" },
      cardButtons(index, ruling, setting),
      slots,
    ),
    ruling && otherReadings(ruling, kinds),
  );
}

/**
 * Draws a hand's cards. Once the server has ruled, they are in its order and its groups.
 * @type {(index: number, ruling: Ruling | undefined, setting: Setting) => import("../../lib/dom.js").Leaf[]}
 */
function cardButtons(index, ruling, { entry, wild, choose }) {
  /** @type {(string | null)[]} */
  const unplaced = [...entry.hands()[index]];
  const buttons = (ruling?.cards ?? entry.hands()[index]).map((card, shownAt) => {
    const at = unplaced.indexOf(card);
    unplaced[at] = null;
    const marks = { wild: wild.includes(card[0]), as: ruling?.stands_for[shownAt] };
    return h(
      "button",
      {
        type: "button",
        class: "judged-card",
        "data-at": at,
        "aria-pressed": index === entry.current() && at === entry.chosen(),
        onclick: () => choose(index, at),
      },
      card.length === 1 ? faceOnlyCard(card, marks) : cardElement(card, marks),
    );
  });
  if (!ruling?.group) return buttons;
  const label = gettext("The cards that make the niu");
  const group = buttons.splice(0, ruling.group);
  return [
    h("span", { class: "judged-group", role: "group", "aria-label": label }, group),
    ...buttons,
  ];
}

/** @type {(face: string, marks: {wild: boolean, as?: string | null}) => HTMLElement} */
function faceOnlyCard(face, { wild, as }) {
  /** @type {(name: string, transform: string) => SVGElement} */
  const letter = (name, transform) =>
    svg("path", { class: "pen", d: LETTERS[name], "stroke-width": 6.4, transform });
  const name = as
    ? format(gettext("%(card)s as %(face)s"), { card: faceName(face), face: faceName(as) })
    : faceName(face);
  return h(
    "span",
    {
      class: wild || as ? "card wild" : "card",
      "data-key": String(wild),
      role: "img",
      "aria-label": name,
    },
    svg(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": true },
      letter(as ?? face, "translate(13 13) scale(1.3)"),
      as && letter(face, "translate(16 98) scale(.8)"),
    ),
  );
}

/** @type {(finding: Finding, kinds: Record<string, string>) => HTMLElement | false} */
function otherReadings({ readings }, kinds) {
  const others = readings
    .slice(1)
    .map(({ kind, faces }) => `${kinds[kind]} ${[...faces].map(faceName).join(" ")}`);
  const text = format(gettext("Can also be played as: %(readings)s"), {
    readings: others.join(" · "),
  });
  return others.length > 0 && h("p", { class: "muted" }, text);
}
