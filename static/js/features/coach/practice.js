/**
 * The strip beside a practice table. It explains each step of a first round, and after every round
 * it offers the way on. It takes room of its own, so it never covers a card or a button.
 */

import { COACHES } from "../../games/coaches.js";
import { leavingPage } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { part, patch } from "../../lib/patch.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { hasRound, isSettled, roundKey } from "../../shared/board/scene.js";
import { actionButton, keyedButton, SMALL } from "../../shared/controls/button.js";
import { postForm } from "../../shared/controls/forms.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */
/** @typedef {import("../../shared/board/scene.js").RoundScene} RoundScene */

/** This preference is set once the explanations are over or skipped. The lobby clears it. */
const COACHED = "coached";

const LEVELS = ["easy", "normal", "strong"];

/** @param {string} game @param {string} level */
function openPractice(game, level) {
  setPreference(COACHED, true);
  postForm("/practice/", { game, level, preset: games[game].suggested_presets[0] });
  return leavingPage();
}

/** @param {RoundScene} scene */
function waysOn({ table: { game, members } }) {
  const harder = LEVELS[LEVELS.indexOf(members.find(({ bot }) => bot)?.level ?? "strong") + 1];
  return h(
    "div",
    { class: "coach-ways" },
    harder &&
      actionButton("harder", gettext("Harder bots"), () => openPractice(game, harder), SMALL),
    h("a", { ...SMALL, href: `/?game=${game}#open-room` }, gettext("Play with friends")),
  );
}

/**
 * @param {() => void} redraw Of the table, whose hand must be laid out for the room that is left.
 * @returns {Promise<(scene: Scene) => void>} Draws the strip. Call it before drawing the table.
 */
export async function mountCoach(redraw) {
  await addStylesheet("coach");
  const strip = h("aside", { class: "coach paper", "aria-label": gettext("Practice") });
  part("table").before(strip);
  /** @type {string | null} The first round, once it has been played to its end. */
  let explainedRound = null;

  function skip() {
    setPreference(COACHED, true);
    part("buttons").focus();
    redraw();
  }

  /** @param {RoundScene} scene */
  function contentFor(scene) {
    const explains = !getPreference(COACHED, false) && !scene.round.void;
    const lesson =
      explains &&
      h("p", { class: "coach-lesson", role: "status" }, COACHES[scene.round.game].lesson(scene));
    if (isSettled(scene)) return [lesson, waysOn(scene)];
    const look = { class: "button small quiet", "aria-label": gettext("Skip the explanations") };
    return lesson && [lesson, keyedButton("skip", gettext("Skip"), skip, look)];
  }

  return (scene) => {
    if (explainedRound && explainedRound !== roundKey(scene)) {
      explainedRound = null;
      setPreference(COACHED, true);
    }
    if (isSettled(scene) && !scene.round?.void) explainedRound = roundKey(scene);
    const content = hasRound(scene) && scene.me && contentFor(scene);
    strip.hidden = !content;
    strip.classList.toggle("after-round", isSettled(scene));
    patch(strip, content);
  };
}
