/** The chance of winning through a round, as a curve. A page that uses this links css/replay.css. */

import { h, svg } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

/** A chance of 0 or 1 lies this many hundredths of the height inside the edge. */
const INSET = 9;

/**
 * Returns the frame at which the chance moved furthest towards those who won. The last is left
 * out, since it only makes certain what had been decided.
 * @param {(number | null)[]} chances By frame. The last is 0 or 1.
 */
export function turningPoint(chances) {
  const last = chances.length - 1;
  const towards = Number(chances[last]) > 0.5 ? 1 : -1;
  const gains = chances.slice(0, last).map((chance, frame) => {
    const before = chances[frame - 1] ?? null;
    return chance === null || before === null ? -Infinity : towards * (chance - before);
  });
  const most = Math.max(...gains);
  return most > -Infinity ? gains.indexOf(most) : last;
}

/**
 * @param {object} curve
 * @param {(number | null)[]} curve.chances By frame, of the lead's side. With none, it is a track.
 * @param {number} curve.at The frame that is on show.
 * @param {number[]} curve.marks The frames to mark.
 * @param {string[]} [curve.sides] The names of the lead's side and of the other.
 * @param {boolean} [curve.flipped] Puts the other side on top.
 */
export function curveElement({ chances, at, marks, sides, flipped = false }) {
  /** @param {number} frame */
  function point(frame) {
    const chance = chances[frame] ?? 0.5;
    const x = (100 * frame) / Math.max(1, chances.length - 1);
    const y = INSET + (100 - 2 * INSET) * (flipped ? chance : 1 - chance);
    return [x.toFixed(1), y.toFixed(1)];
  }
  /** @type {(frame: number, look: string) => HTMLElement} */
  function dot(frame, look) {
    const [x, y] = point(frame);
    return h("i", { class: look, style: { left: `${x}%`, top: `${y}%` } });
  }
  const points = chances.flatMap((chance, frame) => (chance === null ? [] : [point(frame)]));
  const [first, last] = [points[0], points[points.length - 1]];
  // The caption takes the corner that the curve does not end in.
  const endsHigh = Number(last?.[1]) < 50;
  return h(
    "div",
    { class: `curve${sides ? " sided" : ""}${flipped ? " flipped" : ""}`, "aria-hidden": true },
    sides?.map((name) => h("span", { class: "curve-side" }, name)),
    sides && h("small", { class: endsHigh ? "low" : null }, gettext("All hands seen")),
    h(
      "div",
      { class: "curve-plot" },
      first &&
        svg(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
          svg("polygon", { points: `${first[0]},50 ${points.join(" ")} ${last[0]},50` }),
          svg("polyline", { points: points.join(" ") }),
        ),
      h("i", { class: "curve-now", style: { left: `${point(at)[0]}%` } }),
      marks.map((frame) => dot(frame, "curve-mark")),
    ),
  );
}

/**
 * Draws each side's chance with its name.
 * @param {number} chance Of the first side.
 * @param {string[]} sides
 */
export function chancesElement(chance, sides) {
  const percent = Math.round(100 * chance);
  return h(
    "div",
    { class: "chances" },
    [percent, 100 - percent].map((each, side) =>
      h("p", { class: "chance-side" }, h("span", null, sides[side]), " ", h("b", null, `${each}%`)),
    ),
  );
}
