/**
 * The scores by round. The lines stretch to any box while the labels stay text, so one drawing
 * serves every screen. A line that has a name has its own dashes, and leads to that name.
 */

import { h, svg } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { signed } from "../../lib/points.js";
import { nameElement } from "../room/name.js";
import { spreadApart, ticksSpanning } from "./scale.js";

/**
 * These are parts of /r/CODE/standings.json (docs/records.md).
 * @typedef {{member: string, name: string, place: number | null, score: number}} Total
 * @typedef {Total & {present: boolean, rounds: number, wins: number, leads: number,
 *   best: {game: string, kind: string}[], line: (number | null)[]}} Standing
 * @typedef {{rounds: number, players: Standing[], chart: {rounds: number[]}, all_time?: Total[]}} Standings
 */

const MOST_NAMED = 8;
const LABEL_GAP_PERCENT = 10;
const SCORE_GAPS = 5;
const ROUND_GAPS = 5;

/**
 * @param {Standings} standings
 * @param {string | null} you Their line is picked out at first.
 */
export function scoreChart(standings, you) {
  const figure = h("figure", { class: "score-chart" });
  if (standings.rounds === 0) {
    figure.append(
      h("p", { class: "chart-empty" }, gettext("The chart starts with the first round.")),
    );
    return figure;
  }
  const plot = figure.appendChild(h("div", { class: "chart-frame", role: "img" }));
  /** @param {string | null} followed */
  const draw = (followed) => drawPlot(plot, standings, followed);
  draw(you);
  if (standings.players.length > MOST_NAMED) {
    figure.append(followPicker(standings.players, you, draw));
  }
  return figure;
}

/**
 * @param {HTMLElement} frame
 * @param {Standings} standings
 * @param {string | null} followed
 */
function drawPlot(frame, { players, chart }, followed) {
  const scores = players.flatMap(({ line }) => line.map((score) => score ?? 0));
  const ticks = ticksSpanning(scores, SCORE_GAPS);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} score */
  const y = (score) => (100 * (high - score)) / (high - low);
  /** @param {number} index */
  const x = (index) => (100 * index) / (chart.rounds.length - 1);

  const named = namedAmong(players, followed);
  const labelYs = spreadApart(
    named.map(({ score }) => y(score)),
    LABEL_GAP_PERCENT,
  );
  /** @param {Standing} player */
  const look = (player) => {
    if (!named.includes(player)) return "series series-other";
    // A line's look depends on the id and not the place, so it stays the same between rounds.
    const index = named.filter((other) => other.member < player.member).length;
    return `series series-${index}${player.member === followed ? " series-followed" : ""}`;
  };
  /** @param {Standing} player */
  const line = (player) => {
    const points = player.line.map((score, index) =>
      score === null ? "" : `${x(index)},${y(score)}`,
    );
    return svg("polyline", { class: look(player), points: points.join(" ").trim() });
  };

  const grid = ticks.map((tick) =>
    svg("path", { class: tick === 0 ? "chart-zero" : "chart-grid", d: `M0 ${y(tick)}H100` }),
  );
  const unnamed = players.filter((player) => !named.includes(player));
  const leaders = named.map((player, index) =>
    svg("path", { class: look(player), d: `M0 ${y(player.score)}L100 ${labelYs[index]}` }),
  );
  const dots = named.map((player) =>
    h("span", { class: `chart-dot ${look(player)}`, style: { top: `${y(player.score)}%` } }),
  );
  frame.setAttribute("aria-label", describe(named));
  patch(
    frame,
    h(
      "div",
      { class: "chart-scores" },
      ticks.map((tick) => h("span", null, signed(tick))),
    ),
    h(
      "div",
      { class: "chart-plot" },
      stretched(grid, unnamed.map(line), named.map(line)),
      dots,
      roundLabels(chart.rounds, x),
    ),
    h("div", { class: "chart-leaders" }, stretched(leaders)),
    h(
      "div",
      { class: "chart-names" },
      named.map((player, index) => nameLabel(player, look(player), labelYs[index])),
    ),
  );
}

/**
 * Chooses whose lines are named, highest score first. In a crowd, that is the leaders, the last,
 * and whoever is followed.
 * @param {Standing[]} players
 * @param {string | null} followed
 */
function namedAmong(players, followed) {
  const present = players.filter((player) => player.present);
  const wanted = [
    ...players.filter((player) => player.member === followed),
    ...present.slice(-1),
    ...players,
  ];
  const named = new Set([...new Set(wanted)].slice(0, MOST_NAMED));
  return players.filter((player) => named.has(player)).sort((a, b) => b.score - a.score);
}

/** @param {...SVGElement[]} shapes */
function stretched(...shapes) {
  return svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...shapes);
}

/**
 * Labels the rounds, counting back from the last so that it always has a label.
 * @param {number[]} rounds
 * @param {(index: number) => number} x
 */
function roundLabels(rounds, x) {
  const last = rounds.length - 1;
  const every = Math.ceil(last / (rounds[last] < 1000 ? ROUND_GAPS : ROUND_GAPS / 2));
  return rounds.map(
    (round, index) =>
      index > 0 &&
      (last - index) % every === 0 &&
      h("span", { class: "chart-round", style: { left: `${x(index)}%` } }, round),
  );
}

/**
 * @param {Standing} player
 * @param {string} look
 * @param {number} top
 */
function nameLabel(player, look, top) {
  return h(
    "span",
    { class: `chart-name ${look}`, style: { top: `${top}%` } },
    nameElement(player),
    h("b", null, signed(player.score)),
  );
}

/** @param {Standing[]} named */
function describe(named) {
  const scores = named.map(({ name, score }) => `${name} ${signed(score)}`).join(", ");
  return format(gettext("Chart of the scores by round. Now: %(scores)s"), { scores });
}

/**
 * @param {Standing[]} players
 * @param {string | null} chosen
 * @param {(member: string) => void} follow
 */
function followPicker(players, chosen, follow) {
  const select = h(
    "select",
    { class: "input", onchange: () => follow(select.value) },
    h("option", { value: "" }, "—"),
    players.map(({ member, name }) =>
      h("option", { value: member, selected: member === chosen }, name),
    ),
  );
  return h("label", { class: "chart-follow" }, gettext("Pick out a player"), select);
}
