/** The pictures and words of the emotes. Only a name is sent, so each reads them in their language. */

import { svg } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

/** These are thrown at someone. The others are said to the table. */
export const THROWN = ["flower", "tomato"];

const [YELLOW, BROWN, RED] = ["#ffcf4d", "#5b3410", "#e0402f"];
const DISC = "M16 1a15 15 0 1 0 .01 0z";

/** Filled layers of [colour, path], then a path to stroke, in a 32×32 box. @type {Record<string, [[string, string][], string]>} */
const PICTURES = {
  thumbs_up: [
    [
      [YELLOW, "M10 14l5-11q5 0 4 6l-1 4h8q4 1 3 4l-3 10q-1 2-3 2H10z"],
      [RED, "M2 14h7v16H2z"],
    ],
    "M23 18h4M22 23h4",
  ],
  laugh: [
    [
      [YELLOW, DISC],
      [BROWN, "M8 17h16a8 8.5 0 0 1-16 0z"],
    ],
    "M8 13q2.5-4 5 0M19 13q2.5-4 5 0",
  ],
  wow: [
    [
      [YELLOW, DISC],
      [BROWN, "M16 18a4 5 0 1 0 .01 0z"],
    ],
    "M11 12v2M21 12v2M8 9l4-2M24 9l-4-2",
  ],
  cry: [
    [
      [YELLOW, DISC],
      ["#4aa8e8", "M7 14h4v15l-4-2zM21 14h4v13l-4 2z"],
    ],
    "M6 13l6-1M26 13l-6-1M13 23q3-5 6 0",
  ],
  angry: [[["#f58250", DISC]], "M7 10l7 4M25 10l-7 4M11 16v1M21 16v1M11 25q5-5 10 0"],
  heart: [
    [[RED, "M16 30C11 24 1 19 1 10.5 1 2 13 0 16 9 19 0 31 2 31 10.5 31 19 21 24 16 30z"]],
    "",
  ],
  flower: [
    [
      ["#2f9e5b", "M15 18h2v13h-2zM16 30q1-8 10-8-1 8-10 8zM16 29q-1-6-8-6 1 6 8 6z"],
      [
        "#f0608f",
        "M12 5a4 4 0 1 1 8 0 4 4 0 1 1 2.5 7.6A4 4 0 1 1 16 17.3a4 4 0 1 1-6.5-4.7A4 4 0 1 1 12 5z",
      ],
      [YELLOW, "M16 7.2a3.3 3.3 0 1 0 .01 0z"],
    ],
    "",
  ],
  tomato: [
    [
      [RED, "M16 8C7 3 1 11 2 18c1 8 7 12 14 12s13-4 14-12C31 11 25 3 16 8z"],
      ["#2f9e5b", "M15 1h2.5L17 6l7-1-4 4 3 5-6-2-3 4-1-5-6 1 4-4-3-4 7 2z"],
      ["#ff9d8a", "M6 16q-1 6 4 9-2-4-2-9z"],
    ],
    "",
  ],
  splash: [
    [
      [
        RED,
        "M14 9l2-7 3 7 8-4-4 8 8 3-8 3 4 8-7-4q0 8-3 8t-3-8l-8 3 4-7-9-3 8-3-4-7zM4 1a2 2 0 1 0 .01 0z",
      ],
      [YELLOW, "M13 13a1 1 0 1 0 .01 0zM19 14a1 1 0 1 0 .01 0zM16 18a1 1 0 1 0 .01 0z"],
    ],
    "",
  ],
};

/** @param {string} emote */
export function emoteText(emote) {
  /** @type {Record<string, string>} */
  const texts = {
    thumbs_up: gettext("Thumbs up"),
    laugh: gettext("Laughing"),
    wow: gettext("Amazed"),
    cry: gettext("Crying"),
    angry: gettext("Angry"),
    heart: gettext("A heart"),
    flower: gettext("A flower"),
    tomato: gettext("A tomato"),
    hurry: gettext("The tea is getting cold!"),
    well_played: gettext("Well played!"),
    good_luck: gettext("Good luck, all!"),
    sorry: gettext("Sorry, my mistake."),
    again: gettext("One more round!"),
    thanks: gettext("Thank you!"),
  };
  return texts[emote] ?? emote;
}

/** Draws an emote's picture. Returns null for a phrase, which has none. @param {string} emote */
export function emotePicture(emote) {
  if (!(emote in PICTURES)) return null;
  const [layers, strokes] = PICTURES[emote];
  return svg(
    "svg",
    { class: "emote", viewBox: "0 0 32 32", "aria-hidden": true },
    layers.map(([fill, d]) => svg("path", { fill, d })),
    svg("path", { d: strokes, fill: "none", stroke: BROWN }),
  );
}
