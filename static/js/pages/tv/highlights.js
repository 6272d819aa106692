/** A bomb, a great hand or a round's end at any table, shown in large over the tiles. */

import { TILES } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { patch } from "../../lib/patch.js";
import { personOf, pointsElement } from "../../shared/board/people.js";
import { perform } from "../../shared/board/perform.js";
import { hasRound, isSettled, roundKey } from "../../shared/board/scene.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";
import { highlightQueue } from "./highlight-queue.js";
import { tableName } from "./tile-parts.js";

/**
 * @typedef {import("../../shared/board/scene.js").RoundScene} RoundScene
 * @typedef {import("../../shared/board/game-types.js").Board} Board
 * @typedef {{key: string, weight: number, title: string, scene: RoundScene, isEnding: boolean,
 *   players: import("../../shared/board/scene.js").Player[], cards: import("../../lib/dom.js").Child,
 *   sound: import("../../shared/board/sounds.js").SoundName}} Item
 */

/** The more tables there are, the more of the time goes to their tiles. */
const REST_MS_A_TABLE = 300;
const MOST_NAMED = 4;

/** @param {RoundScene} scene @param {Board} board @returns {Item[]} */
function itemsIn(scene, board) {
  /** @type {Item[]} */
  const items = TILES[scene.round.game].highlights(scene).map(({ shown, ...highlight }) => ({
    ...highlight,
    scene,
    weight: 2,
    isEnding: false,
    players: [shown.player],
    cards: shown.cards,
  }));
  if (!isSettled(scene)) return items;
  const players = [...scene.round.players].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return items.concat({
    key: "ending",
    title: board.verdict(scene),
    sound: "win",
    scene,
    weight: 1,
    isEnding: true,
    players: players.slice(0, MOST_NAMED),
    cards: null,
  });
}

/** @param {Item} item @param {Board} board */
function highlightElement({ key, title, scene, isEnding, players, cards }, board) {
  /** @param {import("../../shared/board/scene.js").Player} player */
  const playerElement = (player) =>
    h(
      "li",
      null,
      avatar(personOf(scene, player), board.hatOf(scene, player)),
      nameElement(personOf(scene, player)),
      isEnding && pointsElement(player.points ?? 0, "highlight-points"),
    );
  return h(
    "div",
    { class: `highlight${isEnding ? " ending" : ""}`, "data-key": `${roundKey(scene)} ${key}` },
    h("p", { class: "highlight-table" }, tableName(scene.table.number)),
    h("p", { class: "highlight-title" }, title),
    cards,
    h("ul", { class: "highlight-players" }, players.map(playerElement)),
  );
}

/**
 * @param {HTMLElement} layer
 * @param {Record<string, Board>} boards
 * @param {() => number} countTables
 */
export function highlights(layer, boards, countTables) {
  /** @type {Map<number, {round: string, keys: Set<string>}>} What each table's round has had. */
  const seen = new Map();

  /** @param {Item | null} item */
  function show(item) {
    patch(layer, item && highlightElement(item, boards[item.scene.round.game]));
    if (!item) return;
    const said = `${tableName(item.scene.table.number)}: ${item.title}`;
    perform([{ text: said, speech: said, sound: item.sound }]);
  }

  const queue = highlightQueue(show, () => REST_MS_A_TABLE * (countTables() - 1));

  return {
    clear: queue.clear,
    /** @param {import("../../shared/board/scene.js").Scene} scene @param {boolean} isNews If not, it is only noted. */
    notice(scene, isNews) {
      if (!hasRound(scene) || scene.round.void) return;
      const [known, round] = [seen.get(scene.table.number), roundKey(scene)];
      const keys = known?.round === round ? known.keys : new Set();
      seen.set(scene.table.number, { round, keys });
      for (const item of itemsIn(scene, boards[scene.round.game])) {
        if (isNews && !keys.has(item.key)) queue.add(item);
        keys.add(item.key);
      }
    },
  };
}
