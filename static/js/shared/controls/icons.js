import { svg } from "../../lib/dom.js";

const RING = "M12 3a9 9 0 1 0 .01 0z";
const SPEAKER = "M4 9v6h4l5 4V5L8 9z";

const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M17 9.5l5 5M22 9.5l-5 5`,
  scores: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4.5 6M17 6h4q0 6-4.5 6M12 15v5M8 20h8",
  host: "M5 19h14l2-11-5.5 4L12 5l-3.5 7L3 8z",
  rules: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5 1-1.5 2M12 17v.01`,
  emote: `${RING}M9 9v1M15 9v1M8 14q4 5 8 0`,
  bot: "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  plus: "M12 5v14M5 12h14",
  hint: "M9 17v-2.8a6 6 0 1 1 6 0V17zM10 21h4",
  group: "M2 8h6v11H2zM4.5 5h6v11M13.5 8h6v11h-6zM16 5h6v11",
  sort: "M4 6h16M4 12h11M4 18h6",
  history: "M4 12a8.5 8.5 0 1 1 3 6.5M4 12L2 8.5M4 12l3.5-2M12.5 7.5V12l3 2",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  check: "M5 12.5l5 5 9-11",
  deal: "M10 3h10v15H10zM10 6L3 8l4 13 9-3",
  void: `${RING}M6 6l12 12`,
  pause: "M8 5v14M16 5v14",
  resume: "M7 4l13 8-13 8z",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: STROKES[name] }),
  );
