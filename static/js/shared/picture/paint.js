/** Paints the results of an evening or a match as one picture, for a group chat. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { shownPoints, signed } from "../../lib/points.js";
import { honourLines } from "./honours.js";

/**
 * @typedef {import("./honours.js").Placing} Placing
 * @typedef {import("./honours.js").Results} Results
 * @typedef {CanvasRenderingContext2D} Brush
 * @typedef {{size: number, colour?: string, align?: CanvasTextAlign, room?: number, serif?: boolean}} Type
 */

const [WIDTH, MARGIN] = [1080, 70];
const INNER = WIDTH - 2 * MARGIN;
const [HEAD, PODIUM, ROW, HONOUR, FOOT] = [330, 520, 68, 104, 150];
const STEPS = 3;
const MOST_IN_ONE_COLUMN = 6;
/** A name is first set smaller, down to this share of its size, and then on two lines. */
const SMALLEST_TYPE = 0.72;
const LINE_HEIGHT = 1.08;
const COLOURS = { ink: "#f8f1df", soft: "#c3dbd0", brass: "#f0c873", loss: "#b5dcf5" };
const MEDALS = ["#f0c873", "#cdd5d8", "#d9a06b"];

/** @type {(brush: Brush, text: string, x: number, y: number, type: Type) => void} */
function write(
  brush,
  text,
  x,
  y,
  { size, colour = COLOURS.ink, align = "center", room = INNER, serif = false },
) {
  const family = getComputedStyle(document.body).getPropertyValue(serif ? "--serif" : "--sans");
  brush.font = `700 ${size}px ${family}`;
  const scale = Math.min(1, Math.max(SMALLEST_TYPE, room / brush.measureText(text).width));
  brush.font = `700 ${Math.floor(size * scale)}px ${family}`;
  /** @param {string} line */
  const fits = (line) => brush.measureText(line).width <= room;
  const lines = fits(text) ? [text] : halves(text, fits);
  Object.assign(brush, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  lines.forEach((line, index) => {
    const down = (index - (lines.length - 1) / 2) * size * scale * LINE_HEIGHT;
    brush.fillText(line, x, y + down, room);
  });
}

/**
 * Breaks at the space nearest the middle that leaves two lines which fit, or else in the middle.
 * @type {(text: string, fits: (line: string) => boolean) => string[]}
 */
function halves(text, fits) {
  // Marks, skin tones and joined emoji stay with the character that they belong to.
  const characters = text.match(/.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [];
  const middle = characters.length / 2;
  /** @param {number} at */
  const cut = (at) =>
    [characters.slice(0, at), characters.slice(at)].map((half) => half.join("").trim());
  const [nearest] = [...characters.keys()]
    .filter((at) => characters[at] === " " && cut(at).every(fits))
    .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return cut(nearest ?? Math.ceil(middle));
}

/** @type {(brush: Brush, colour: string | CanvasGradient, ...box: [number, number, number, number]) => void} */
function fill(brush, colour, ...box) {
  brush.fillStyle = colour;
  brush.fillRect(...box);
}

/** @param {number} score */
const colourOf = (score) => (score < 0 ? COLOURS.loss : COLOURS.brass);

/** @type {(brush: Brush, height: number) => void} */
function paintFelt(brush, height) {
  const felt = brush.createRadialGradient(
    WIDTH / 2,
    560,
    60,
    WIDTH / 2,
    560,
    Math.max(WIDTH, height),
  );
  felt.addColorStop(0, "#17725d");
  felt.addColorStop(1, "#0b2a26");
  fill(brush, "#6e241b", 0, 0, WIDTH, height);
  fill(brush, "#c8963a", 18, 18, WIDTH - 36, height - 36);
  fill(brush, felt, 23, 23, WIDTH - 46, height - 46);
}

/** @param {Results} results */
export const headline = ({ title, match }) =>
  title || (match ? gettext("The match's results") : gettext("The evening's results"));

/** @type {(brush: Brush, results: Results) => void} */
function paintHead(brush, results) {
  const { began, rounds, match, title } = results;
  const date = new Date(began).toLocaleDateString(document.documentElement.lang, {
    year: "numeric",
    month: "long",
    day: "numeric",
  });
  const facts = [
    title && match && gettext("Match"),
    ...results.games.map((game) => games[game].label),
    format(ngettext("%(count)s round", "%(count)s rounds", rounds), { count: rounds }),
    results.players.some((one) => "average" in one) && gettext("Averages per deal"),
    results.final && gettext("The final decided the top places"),
  ];
  write(brush, headline(results), WIDTH / 2, 135, { size: 80, colour: COLOURS.brass, serif: true });
  write(brush, date, WIDTH / 2, 225, { size: 40 });
  write(brush, facts.filter(Boolean).join(" · "), WIDTH / 2, 280, {
    size: 32,
    colour: COLOURS.soft,
  });
}

/** The winner stands in the middle. @type {(brush: Brush, players: Placing[]) => void} */
function paintPodium(brush, players) {
  const [width, ground] = [INNER / STEPS, HEAD + PODIUM - 40];
  players.slice(0, STEPS).forEach(({ name, score, place }, index) => {
    const left = MARGIN + width * [1, 0, 2][index] + (players.length === 2 ? width / 2 : 0);
    const [middle, top] = [left + width / 2, ground - 370 + 70 * place];
    fill(brush, MEDALS[place - 1], left + 6, top, width - 12, ground - top);
    write(brush, String(place), middle, top + 80, { size: 104, colour: "#3d2305", serif: true });
    write(brush, name, middle, top - 126, { size: 52, room: width - 16 });
    write(brush, signed(score), middle, top - 48, {
      size: 62,
      colour: colourOf(score),
      room: width - 16,
    });
  });
  fill(brush, "#c8963a", MARGIN, ground, INNER, 10);
}

/** @type {(brush: Brush, others: Placing[], rows: number) => void} */
function paintList(brush, others, rows) {
  const columns = Math.ceil(others.length / rows);
  const gap = 40;
  const width = (INNER - gap * (columns - 1)) / columns;
  others.forEach(({ name, score, place }, index) => {
    const left = MARGIN + Math.floor(index / rows) * (width + gap);
    const top = HEAD + PODIUM + (index % rows) * ROW;
    const y = top + ROW / 2;
    fill(brush, "rgba(240, 200, 115, 0.25)", left, top + ROW - 1, width, 2);
    write(brush, String(place), left, y, {
      size: 32,
      colour: COLOURS.soft,
      align: "left",
      room: 56,
    });
    write(brush, name, left + 66, y, { size: 38, align: "left", room: width - 190 });
    write(brush, signed(score), left + width, y, {
      size: 38,
      colour: colourOf(score),
      align: "right",
      room: 116,
    });
  });
}

/** @type {(brush: Brush, results: Results, top: number) => void} */
function paintHonours(brush, results, top) {
  honourLines(results).forEach(({ label, detail, people }, index) => {
    const names = people.map(({ name }) => name).join(" · ");
    const y = top + index * HONOUR + HONOUR / 2;
    fill(brush, "rgba(0, 0, 0, 0.3)", MARGIN, y - 44, INNER, 88);
    fill(brush, "#b8322a", MARGIN, y - 44, 280, 88);
    write(brush, label, MARGIN + 140, y, { size: 36, room: 256, serif: true });
    write(brush, names, MARGIN + 304, y, { size: 40, align: "left", room: 340 });
    write(brush, detail, WIDTH - MARGIN - 20, y, {
      size: 32,
      colour: COLOURS.brass,
      align: "right",
      room: 260,
    });
  });
}

/** @param {Results} results @returns {HTMLCanvasElement} */
export function paintResults(results) {
  const players = results.players.map((one) => ({ ...one, score: shownPoints(one, one.score) }));
  const others = players.slice(STEPS);
  const rows = others.length > MOST_IN_ONE_COLUMN ? Math.ceil(others.length / 2) : others.length;
  const honoursTop = HEAD + PODIUM + rows * ROW + (rows > 0 ? 36 : 0);
  const height = honoursTop + results.honours.length * HONOUR + FOOT;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const brush = /** @type {Brush} */ (canvas.getContext("2d"));
  paintFelt(brush, height);
  paintHead(brush, results);
  paintPodium(brush, players);
  paintList(brush, others, rows);
  paintHonours(brush, results, honoursTop);
  write(brush, "牌桌 Paizhuo", WIDTH / 2, height - 85, {
    size: 34,
    colour: COLOURS.soft,
    serif: true,
  });
  return canvas;
}
