/** The end of the evening: the best three, and how the scores moved round by round. */

import { scoreChart } from "../charts/score-chart.js";
import { fetchStandings } from "../charts/standings.js";
import { h, setChildren } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/i18n.js";
import { addStylesheet } from "../lib/stylesheet.js";
import { avatar } from "./avatar.js";
import { nameElement, pointsElement } from "./people.js";
import { perform } from "./perform.js";

const RETRY_MS = 3000;
const STEPS = 3;
const addStyles = () =>
  Promise.all(
    ["podium", "charts"].map((name) =>
      addStylesheet(new URL(`../../css/${name}.css`, import.meta.url)),
    ),
  );

/** @param {import("../charts/standings.js").Standing} player */
function step(player) {
  return h(
    "li",
    { class: `podium-step place-${player.place}` },
    avatar({ id: player.member, name: player.name, bot: player.bot }),
    nameElement(player),
    pointsElement(player.score, "podium-score"),
    h(
      "div",
      { class: "podium-block" },
      h("b", null, player.place),
      format(ngettext("%(count)s win", "%(count)s wins", player.wins), { count: player.wins }),
    ),
  );
}

/**
 * Fills `container`, and again only when a name or a score has changed.
 * @param {HTMLElement} container
 * @param {import("./scene.js").Scene} scene
 */
export async function showPodium(container, scene) {
  const { table, you, tv } = scene;
  const edition = JSON.stringify(table.members.map(({ name, score, wins }) => [name, score, wins]));
  if (container.dataset.edition === edition) return;
  container.dataset.edition = edition;
  const standings = await addStyles()
    .then(() => fetchStandings(table.code))
    .catch(() => null);
  if (container.dataset.edition !== edition) return;
  if (!standings) {
    container.dataset.edition = "";
    setTimeout(() => container.hidden || showPodium(container, scene), RETRY_MS);
    return;
  }
  const ranked = standings.players.filter((player) => player.present);
  const best = ranked.slice(0, STEPS);
  const level = ranked.slice(STEPS).filter((player) => player.place === best[STEPS - 1].place);
  const names = level.map((player) => player.name).join(" · ");
  setChildren(
    container,
    h(
      "div",
      { class: "podium-stand" },
      h("h2", { class: "seal" }, gettext("Tonight's winners")),
      h("ol", { class: "podium-steps" }, best.map(step)),
      level.length > 0 &&
        h(
          "p",
          { class: "podium-level" },
          format(gettext("Also in place %(place)s: %(names)s"), { place: level[0].place, names }),
        ),
    ),
    h("div", { class: "podium-chart" }, scoreChart(standings, { tv, you: you.member })),
  );
  perform([{ sound: "win" }]);
}
