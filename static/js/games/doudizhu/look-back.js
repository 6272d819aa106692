/** A sheet with the plays of this round so far, the latest trick first. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { openSheet } from "../../lib/sheet.js";
import { clockElement } from "../../shared/board/clock.js";
import { personOf } from "../../shared/board/people.js";
import { playerAt } from "../../shared/board/scene.js";
import { cardRow } from "../../shared/cards/card.js";
import { nameElement } from "../../shared/room/name.js";

/**
 * @typedef {import("./types.js").RoundScene} RoundScene
 * @typedef {import("../../lib/protocol.js").Move} Move
 */

/**
 * With the card counter off, players must remember the cards, so only this many tricks are shown.
 */
const TRICKS_WITHOUT_COUNTER = 2;

/** A trick ends when its latest play comes round to its player again. @param {Move[]} moves */
function tricksOf(moves) {
  /** @type {Move[][]} */
  const tricks = [];
  let holder = null;
  for (const move of moves.filter(({ type }) => type === "play" || type === "pass")) {
    if (tricks.length === 0 || move.seat === holder) tricks.unshift([]);
    if (move.type === "play") holder = move.seat;
    tricks[0].push(move);
  }
  return tricks;
}

/** @param {RoundScene} scene @param {Move} move */
function moveElement(scene, { seat, cards, reading }) {
  const { round } = scene;
  return h(
    "li",
    { class: cards ? "played" : "passed" },
    nameElement(personOf(scene, playerAt(round, seat))),
    cards ? cardRow(cards, { wild: round.wilds, faces: reading?.faces }) : pgettext("turn", "Pass"),
  );
}

/** @param {RoundScene} scene @param {Move[]} moves */
function tricksElement(scene, moves) {
  const all = tricksOf(moves);
  const shown = scene.table.settings.counter ? all : all.slice(0, TRICKS_WITHOUT_COUNTER);
  return [
    ...shown.map((trick, place) =>
      h(
        "ol",
        { class: "trick", "data-key": all.length - place },
        trick.map((move) => moveElement(scene, move)),
      ),
    ),
    shown.length < all.length &&
      h(
        "p",
        { class: "muted" },
        gettext("With the card counter off, earlier tricks stay face down."),
      ),
  ];
}

/**
 * Opens the sheet, which follows the round and closes when the round ends.
 * @type {import("./types.js").LookBack["openLookBack"]}
 */
export function openLookBack(room, scene) {
  let step = "";

  async function refresh() {
    const table = room.view?.table;
    if (table?.round?.commitment !== scene.round.commitment || table.phase === "done") {
      return sheet.close();
    }
    if (table.step === step) return;
    step = table.step;
    const answer = await room.send({ type: "moves" }, { quiet: true });
    if (answer.type === "moves")
      patch(sheet.body, ...tricksElement({ ...scene, table }, answer.moves));
    else patch(sheet.body, h("p", { class: "error" }, answer.message));
  }

  const sheet = openSheet({
    title: gettext("Earlier plays"),
    besideTitle: clockElement({ ...scene, now: room.serverNow() }),
    content: h("p", { class: "muted" }, gettext("Loading…")),
    onClose: room.on("view", refresh),
  });
  refresh();
}
