/**
 * The strip beside a practice table. It explains each step of a first round, and after every round
 * it offers the way on. It takes room of its own, so it never covers a card or a button.
 */

import { COACHES } from "../../games/coaches.js";
import { leavingPage } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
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

/** @param {import("../../games/coaches.js").NextPractice} next @param {string} game */
function openPractice({ fields, explained }, game) {
  setPreference(COACHED, !explained);
  postForm("/practice/", { ...fields, game });
  return leavingPage();
}

/** @param {RoundScene} scene */
function waysOn(scene) {
  const { game } = scene.table;
  const next = COACHES[game].nextPractice(scene);
  return h(
    "div",
    { class: "coach-ways" },
    next && actionButton("next-practice", next.label, () => openPractice(next, game), SMALL),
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
