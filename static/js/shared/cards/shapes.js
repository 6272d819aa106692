/** The deck's artwork as SVG paths, so that a card looks the same whatever fonts a phone has. */

/** Pen strokes in a box 22 wide and 32 high. @type {Record<string, string>} */
export const LETTERS = {
  A: "M0 32L11 0L22 32M4 22H18",
  2: "M1 8C1-2.5 21-2.5 21 8.5C21 17 3 21 1 32H22",
  3: "M2 0H20L9 12.5C26 10 25 32 10.5 32C6 32 2.5 30 1 27",
  4: "M16 32V0L0 23H23",
  5: "M20 0H4L2 14C11 8 21.5 12 21.5 21.5C21.5 33 6 35.5 1 27.5",
  6: "M18 1.5C8-3 1 5 1 18V22a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  7: "M1 0H21C14 10 10 20 9 32",
  8: "M11 14.5a8.5 7.25 0 1 1 .01 0zM11 14.5a10 8.75 0 1 0 .01 0z",
  9: "M4 30.5C14 35 21 27 21 14V10a10 10 0 1 0-20 0a10 10 0 1 0 20 0",
  T: "M-1 0V32M9 8a7.5 8 0 0 1 15 0V24a7.5 8 0 0 1-15 0z",
  J: "M10 0H19V22C19 35 2 35 2 23",
  Q: "M1 10a10 10 0 0 1 20 0V22a10 10 0 0 1-20 0zM12 23L23 35",
  K: "M2 0V32M21 0L2 20M9 13L22 32",
  O: "M1 10a10 10 0 0 1 20 0V22a10 10 0 0 1-20 0z",
  E: "M20 0H2V32H20M2 16H17",
  R: "M2 32V0H12a8.5 8.5 0 0 1 0 17H2M12 17L21 32",
  大: "M-2 10H24M11 0V10Q10 24-2 30M11 12Q14 24 24 30",
  小: "M11 0V30H7M3 10L-2 22M19 10L24 22",
  王: "M0 2H22M1 15H21M-2 28H24M11 2V28",
};

/** Filled marks in a box of 100. @type {Record<string, string>} */
export const MARKS = {
  S: "M50 0C62 22 96 36 96 60C96 82 66 88 55 70Q56 90 68 100H32Q44 90 45 70C34 88 4 82 4 60C4 36 38 22 50 0z",
  H: "M50 98C38 76 2 58 2 30C2 0 42-6 50 24C58-6 98 0 98 30C98 58 62 76 50 98z",
  C: "M37 42A23 23 0 1 1 63 42A23 23 0 1 1 55 71Q56 90 68 100H32Q44 90 45 71A23 23 0 1 1 37 42z",
  D: "M50 0Q68 28 90 50Q68 72 50 100Q32 72 10 50Q32 28 50 0z",
  star: "M50 0L65 33L100 37L74 61L81 97L50 79L19 97L26 61L0 37L35 33z",
  BJ: "M60 3A48 48 0 1 0 97 66A38 38 0 0 1 60 3z",
  RJ: "M50 0l9 21H41zM50 100l9-21H41zM0 50l21 9V41zM100 50l-21 9V41zM15 15l21 8-13 13zM85 15l-21 8 13 13zM15 85l21-8-13-13zM85 85l-21-8 13-13zM50 25a25 25 0 1 0 .01 0z",
};

const SHOULDERS = "M2 84C2 64 14 60 30 58C46 60 58 64 58 84z";
const COLLAR = "M19 59L30 74L41 59L45 61L30 81L15 61z";
const FACE = "M16 28H44V42C44 54 36 60 30 60S16 54 16 42z";
const EYES = "M19 39q4-4 8 1q-4 1.5-8-1zM41 39q-4-4-8 1q4 1.5 8-1z";
const CLOUD = "M6 82a8 8 0 0 1 3-15a11 11 0 0 1 20-4a9 9 0 0 1 14 6a7 7 0 1 1 5 13z";

/**
 * Figures of the opera stage, as layers of [paint, path] in a box 60 wide and 84 high:
 * a scholar, a lady and an emperor. The jokers are the moon and the sun, above a cloud.
 * @type {Record<string, [string, string][]>}
 */
export const FIGURES = {
  J: [
    ["robe", SHOULDERS],
    ["gilt", COLLAR],
    ["skin", FACE],
    ["ink", "M14 32V24Q14 19 20 18V13a10 8 0 0 1 20 0V18Q46 19 46 24V32z"],
    ["ink", "M15 24C6 16-3 19-3 24S6 32 15 26zM45 24C54 16 63 19 63 24S54 32 45 26z"],
    ["gilt", "M14 28H46V32H14zM30 16l4 5-4 5-4-5z"],
    ["hair", EYES],
    ["rouge", "M25 50q5 2 10 0q-5 6-10 0z"],
  ],
  Q: [
    ["ink", SHOULDERS],
    ["hair", "M30 15C8 15 6 44 13 60H47C54 44 52 15 30 15zM30 3a10 9 0 1 0 .01 0z"],
    ["gilt", COLLAR],
    ["skin", "M30 26Q26 34 16 36V42C16 54 24 61 30 61S44 54 44 42V36Q34 34 30 26z"],
    ["gilt", "M10 25L9 10L20 16L30 6L40 16L51 10L50 25Q30 15 10 25zM6 29h3v18H6zM51 29h3v18h-3z"],
    ["robe", "M30 13a3 3 0 1 0 .01 0zM7.5 45a3 3 0 1 0 .01 0zM52.5 45a3 3 0 1 0 .01 0z"],
    ["hair", "M19 41q4-3 8 2q-4 1-8-2zM41 41q-4-3-8 2q4 1 8-2z"],
    ["rouge", "M26 52q2-3 4-1q2-2 4 1q-4 5-8 0z"],
  ],
  K: [
    ["gilt", SHOULDERS],
    ["ink", "M2 84C2 68 8 63 16 61L22 84zM58 84C58 68 52 63 44 61L38 84z"],
    ["skin", FACE],
    ["ink", "M16 31L19 11H41L44 31zM4 6H56V12H4z"],
    [
      "gilt",
      "M15 27H45V32H15zM30 14l4 5-4 5-4-5zM6 12h2v20H6zM11 12h2v15h-2zM52 12h2v20h-2zM47 12h2v15h-2z",
    ],
    ["hair", `${EYES}M16 44Q22 50 30 46Q38 50 44 44C46 62 36 70 30 82C24 70 14 62 16 44z`],
    ["skin", "M25 52q5-2 10 0q-5 4-10 0z"],
  ],
  BJ: [
    ["ink", "M35 12A27 27 0 1 0 57 48A21 21 0 0 1 35 12z"],
    ["gilt", `M48 16l2.5 6.5 6.5 2.5-6.5 2.5-2.5 6.5-2.5-6.5-6.5-2.5 6.5-2.5z${CLOUD}`],
  ],
  RJ: [
    [
      "gilt",
      "M30 6l6 11 12-5v13l12 3-8 10 8 10-12 3v13l-12-5-6 11-6-11-12 5V51L0 48l8-10-8-10 12-3V12l12 5z",
    ],
    ["ink", "M30 20a18 18 0 1 0 .01 0z"],
    ["robe", CLOUD],
  ],
};
