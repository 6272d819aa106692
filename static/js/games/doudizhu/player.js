/** A Doudizhu player's own hand and buttons. What may be done comes from `you.actions` alone. */

import { createAdvice, marked } from "../../felt/advice.js";
import { actionButton, keyedButton, PRIMARY, SECONDARY, SMALL } from "../../felt/button.js";
import { actionOf, inPlay, roundKey } from "../../felt/scene.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { isOnAuto } from "../../lib/members.js";
import { getPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { isMovePending, pressButton } from "../../table/buttons.js";
import { chooseReading } from "./chooser.js";
import { createHand } from "./hand.js";
import { roleTags } from "./hats.js";
import { watchedHand } from "./watched.js";
import { bidText, highFirst, keysText, robText } from "./words.js";

/** @typedef {import("../../felt/scene.js").RoundScene} RoundScene */

/** A pass at once, or always after the same wait, would tell the others that nothing beat it. */
const AUTO_PASS_MS = { least: 1200, spread: 2300 };
/** @type {Record<string, string>} */
const FACE_KEYS = { 0: "T", 1: "T" };

/** Wilds first, since they go with any face. @param {string[]} hand @param {string | null} wild */
const asHeld = (hand, wild) =>
  highFirst([
    ...hand.filter((card) => card[0] !== wild),
    ...hand.filter((card) => card[0] === wild),
  ]);

/** @param {RoundScene} scene */
function promptOf(scene) {
  if (actionOf(scene, "bid") || actionOf(scene, "rob")) return gettext("Be the landlord?");
  if (actionOf(scene, "double")) return gettext("Double your points?");
  if (scene.you.can_beat === false) return gettext("Nothing beats it");
  if (actionOf(scene, "play"))
    return scene.round.last ? gettext("Your turn") : gettext("Your lead");
  return null;
}

/**
 * Whether a turn in which the player could play has ended. What was picked for it, by hand or by a
 * hint, must not go out with the next play.
 * @type {(before: RoundScene, after: RoundScene) => boolean}
 */
const endsChoice = (before, after) =>
  before.table.step !== after.table.step &&
  before.you.can_beat !== false &&
  actionOf(before, "play") !== undefined;

/** @type {import("../index.js").PlayerModule["createControls"]} */
export function createControls(room, redraw) {
  const advice = createAdvice(room, redraw);
  const hand = createHand(() => {
    advice.dismiss();
    redraw();
  }, isMovePending);
  /** @type {RoundScene} */
  let scene;
  /** @type {{step: string, passing: boolean}} */
  let turn = { step: "", passing: false };

  const isStill = (/** @type {string} */ step) => room.view?.table.step === step;
  const clear = () => hand.pickOnly([]);

  /** The advice comes first, a pass too, and then each other play in turn. @type {(hint: import("../../felt/advice.js").Hint, taps: number) => string} */
  function followHint({ options, pass, why }, taps) {
    const choices = pass ? [[], ...options] : options;
    const place = taps % choices.length;
    hand.pickOnly(choices[place]);
    return place === 0 ? why : gettext("Another play that you could make.");
  }

  async function play() {
    const cards = hand.picked();
    if (cards.length === 0) return toast(gettext("Pick the cards to play first."));
    const { step } = turn;
    const answer = await room.send({ type: "play", cards }, { quiet: true });
    if (answer.type !== "error" || !isStill(step)) return;
    if (answer.code !== "ambiguous_play") return toast(answer.message, { kind: "error" });
    const reading = await chooseReading(room, scene, cards, answer.readings);
    if (reading) await room.send({ type: "play", cards, reading, step });
  }

  /** Not on auto: the table passes then, and any move of one's own would take the seat back. */
  const mayPassUnasked = () => getPreference("autoPass", false) && !isOnAuto(scene);

  function passSoonIfAsked() {
    const beaten = scene.you.can_beat === false && actionOf(scene, "pass");
    if (!beaten || turn.passing || !mayPassUnasked()) return;
    const due = turn;
    due.passing = true;
    setTimeout(
      () => {
        due.passing = isStill(due.step) && mayPassUnasked() && pressButton("pass");
      },
      AUTO_PASS_MS.least + Math.random() * AUTO_PASS_MS.spread,
    );
  }

  /** @param {string} type @param {(choice: any) => string} label */
  function choiceButtons(type, label) {
    const choices = [...(actionOf(scene, type)?.choices ?? [])].sort((a, b) => a - b);
    return choices.map((choice) =>
      actionButton(
        `${type}-${choice}`,
        label(choice),
        () => room.send({ type, choice }),
        marked(choice ? PRIMARY : SECONDARY, advice.shown()?.choice === choice),
      ),
    );
  }

  function buttons() {
    const beaten = scene.you.can_beat === false;
    const unpicked = hand.picked().length === 0;
    return [
      ...choiceButtons("bid", bidText),
      ...choiceButtons("rob", (yes) => robText(yes, scene.round.calling)),
      ...choiceButtons("double", (yes) =>
        yes ? pgettext("turn", "Double") : gettext("Don't double"),
      ),
      actionOf(scene, "show") &&
        actionButton("show", gettext("Open hand"), () => room.send({ type: "show" }), SECONDARY),
      actionOf(scene, "pass") &&
        actionButton(
          "pass",
          pgettext("turn", "Pass"),
          () => room.send({ type: "pass" }),
          marked(beaten ? PRIMARY : SECONDARY, advice.shown()?.pass),
        ),
      actionOf(scene, "play")
        ? !beaten && advice.playButton(scene, followHint)
        : advice.choiceButton(scene),
      !beaten &&
        actionOf(scene, "play") &&
        actionButton("play", pgettext("turn", "Play"), play, {
          class: `button primary${unpicked ? " idle" : ""}`,
        }),
    ];
  }

  return {
    draw(next) {
      if (roundKey(next) !== roundKey(scene) || endsChoice(scene, next)) hand.forget();
      scene = next;
      const { round, you, table, me } = scene;
      if (table.step !== turn.step) turn = { step: table.step, passing: false };
      if (!inPlay(scene) && scene.unrevealed === 0)
        return { hand: null, buttons: [], prompt: null };
      const fresh = me?.seat === round.landlord && round.played === "" ? round.bottom : [];
      return {
        hand: hand.draw(asHeld(you.hand, round.wild), {
          key: roundKey(scene),
          wild: round.wild,
          fresh,
        }),
        buttons: buttons(),
        prompt: promptOf(scene),
        advice: advice.note(),
        tools:
          hand.picked().length > 0
            ? keyedButton("clear", gettext("Clear"), clear, SMALL)
            : roleTags(round, { double: you.double }),
      };
    },

    drawWatched: ({ you, round }) => watchedHand(asHeld(you.hand, round.wild), round.wild),

    afterDraw: passSoonIfAsked,

    keysText,

    switches: [
      {
        preference: "autoPass",
        label: gettext("Pass for me"),
        help: gettext("When nothing in your hand beats the play."),
      },
    ],

    onKey(key) {
      const face = FACE_KEYS[key] ?? key.toUpperCase();
      if (key === "Enter") return hand.picked().length > 0 && pressButton("play");
      if (face === "P") return pressButton("pass");
      if (face === "H") return pressButton("hint");
      if (key === "Escape") clear();
      else if (face.length === 1 && scene.round.deck.faces.includes(face)) hand.pickFace(face);
      else return false;
      return true;
    },
  };
}
