/** "Play from here": the table's own hand and buttons against bots, and then how it compared. */

import { BOARDS, PLAYERS } from "../../games/index.js";
import { NARRATORS } from "../../games/narrators.js";
import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { part, patch } from "../../lib/patch.js";
import { cuesBetween } from "../../shared/board/cues.js";
import { keepingFocus } from "../../shared/board/keyboard.js";
import { pointsElement } from "../../shared/board/people.js";
import { perform } from "../../shared/board/perform.js";
import { promptElement } from "../../shared/board/prompt.js";
import { inPlay, roundKey } from "../../shared/board/scene.js";
import { actionButton, keyedButton, SMALL } from "../../shared/controls/button.js";
import { createRetryRoom } from "./retry-room.js";

/**
 * @typedef {ReturnType<typeof createRetry>} Retry
 * @typedef {import("../../shared/board/scene.js").RoundScene} RoundScene
 */

/** @param {number} gain The points of this try, less those of the real round. */
function comparisonText(gain) {
  const count = Math.abs(gain);
  if (gain === 0) return gettext("The same as in the round");
  const text =
    gain > 0
      ? ngettext("%(count)s point better", "%(count)s points better", count)
      : ngettext("%(count)s point worse", "%(count)s points worse", count);
  return format(text, { count });
}

/** @type {(real: number, tried: number) => HTMLElement[]} */
const comparisonElements = (real, tried) => [
  h("p", { class: "coming" }, h("b", { class: "badge" }, comparisonText(tried - real))),
  h(
    "ul",
    { class: "choices" },
    h("li", null, gettext("In the round"), pointsElement(real, "result-points")),
    h("li", { class: "made" }, gettext("This time"), pointsElement(tried, "result-points")),
  ),
  h("p", { class: "muted" }, gettext("The scoreboard does not change.")),
];

/**
 * @param {import("../../lib/protocol.js").RoundRecord} record
 * @param {Record<string, number>} avatars
 * @param {() => void} redraw Of the page, which calls `draw` while an attempt is on.
 */
export function createRetry(record, avatars, redraw) {
  const game = createRetryRoom(record, avatars, redraw);
  const [board, controls] = [
    BOARDS[record.game],
    PLAYERS[record.game].createControls(game.room, redraw),
  ];
  /** @type {Parameters<typeof game.start>} */
  let origin;
  /** @type {RoundScene | null} */
  let shown = null;

  function stop() {
    patch(part("prompt"));
    patch(part("buttons"));
    game.stop();
  }

  /** @param {RoundScene} scene */
  function drawScene(scene) {
    const turn = controls.draw(scene);
    const { seat, points } = known(scene.me);
    const real = known(record.players.find((player) => player.seat === seat)).points;
    const again = actionButton("again", gettext("Try again"), () => game.start(...origin), {
      class: "button small primary",
    });
    part("table").classList.remove("all-hands");
    part("buttons").dataset.question = scene.table.step;
    patch(part("board"), NARRATORS[record.game].drawTable({ ...scene, pending: turn.pending }));
    patch(part("prompt"), inPlay(scene) && promptElement(scene, board, turn.prompt, turn.advice));
    patch(part("buttons"), ...turn.buttons);
    patch(part("hand"), turn.hand);
    patch(part("commentary"), points !== null && comparisonElements(real, points));
    patch(
      part("tools"),
      keyedButton("stop", gettext("Back to the analysis"), stop, SMALL),
      inPlay(scene) ? h("div", { class: "tools" }, turn.tools) : again,
    );
  }

  return {
    isOn: () => game.attempt() !== null,
    onFeltTap: () => controls.onFeltTap?.(),
    /** @param {string} key */
    onKey: (key) => controls.onKey?.(key) ?? false,

    /** @type {typeof game.start} */
    start(...from) {
      origin = from;
      return game.start(...from);
    },

    draw() {
      const [before, scene] = [shown, game.scene()];
      shown = scene;
      keepingFocus(() => drawScene(scene));
      controls.afterDraw?.();
      if (before && roundKey(before) === roundKey(scene))
        perform(cuesBetween(before, scene, board));
    },
  };
}
