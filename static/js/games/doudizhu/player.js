/** A Doudizhu player's own hand and buttons. What may be done comes from `you.actions` alone. */

import { keyedButton, PRIMARY, SECONDARY, SMALL } from "../../felt/button.js";
import { actionOf, inPlay } from "../../felt/scene.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { isOnAuto } from "../../lib/members.js";
import { getPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { openChooser } from "./chooser.js";
import { createHand } from "./hand.js";
import { roleTags } from "./hats.js";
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

/** @type {import("../index.js").PlayerModule["createControls"]} */
export function createControls(room, redraw) {
  const hand = createHand(redraw);
  /** @type {RoundScene} */
  let scene;
  /** @type {{step: string, hints: string[][] | null, hinted: number, passing: boolean}} */
  let turn = { step: "", hints: null, hinted: 0, passing: false };

  const isStill = (/** @type {string} */ step) => room.view?.table.step === step;
  const pass = () => room.send({ type: "pass" });
  const clear = () => hand.pickOnly([]);

  async function hint() {
    const asked = turn;
    if (!asked.hints) asked.hints = (await room.send({ type: "hint" })).options ?? null;
    if (!asked.hints || !isStill(asked.step)) return;
    if (asked.hints.length === 0) toast(gettext("Nothing beats it"));
    else hand.pickOnly(asked.hints[asked.hinted++ % asked.hints.length]);
  }

  async function play() {
    const cards = hand.picked();
    if (cards.length === 0) return toast(gettext("Pick the cards to play first."));
    const { step } = turn;
    const answer = await room.send({ type: "play", cards }, { quiet: true });
    if (answer.code === "ambiguous_play") chooseReading(step, cards, answer.readings);
    else if (answer.type === "error" && isStill(step)) toast(answer.message, { kind: "error" });
  }

  /** @param {string} step @param {string[]} cards @param {import("./chooser.js").Reading[]} readings */
  function chooseReading(step, cards, readings) {
    if (!isStill(step) || document.querySelector(".reading")) return;
    const sheet = openChooser(scene.round, cards, readings, (reading) =>
      room.send({ type: "play", cards, reading }),
    );
    const stopWatching = room.on("view", () => {
      if (isStill(step)) return;
      stopWatching();
      sheet.close();
    });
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
        if (isStill(due.step) && room.can("pass") && mayPassUnasked()) pass();
        else due.passing = false;
      },
      AUTO_PASS_MS.least + Math.random() * AUTO_PASS_MS.spread,
    );
  }

  /** @param {string} type @param {(choice: any) => string} label */
  function choiceButtons(type, label) {
    const choices = [...(actionOf(scene, type)?.choices ?? [])].sort((a, b) => a - b);
    return choices.map((choice) =>
      keyedButton(
        `${type}-${choice}`,
        label(choice),
        () => room.send({ type, choice }),
        choice ? PRIMARY : SECONDARY,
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
        keyedButton("show", gettext("Open hand"), () => room.send({ type: "show" }), SECONDARY),
      actionOf(scene, "pass") &&
        keyedButton("pass", pgettext("turn", "Pass"), pass, beaten ? PRIMARY : SECONDARY),
      !beaten && actionOf(scene, "hint") && keyedButton("hint", gettext("Hint"), hint, SECONDARY),
      !beaten &&
        actionOf(scene, "play") &&
        keyedButton("play", pgettext("turn", "Play"), play, {
          class: `button primary${unpicked ? " idle" : ""}`,
        }),
    ];
  }

  return {
    draw(next) {
      if (next.round.number !== scene?.round.number) hand.forget();
      scene = next;
      const { round, you, table, me } = scene;
      if (table.step !== turn.step)
        turn = { step: table.step, hints: null, hinted: 0, passing: false };
      passSoonIfAsked();
      if (!inPlay(scene) && scene.unrevealed === 0)
        return { hand: null, buttons: [], prompt: null };
      const fresh = me?.seat === round.landlord && round.played === "" ? round.bottom : [];
      return {
        hand: hand.draw(asHeld(you.hand, round.wild), {
          number: round.number,
          wild: round.wild,
          fresh,
        }),
        buttons: buttons(),
        prompt: promptOf(scene),
        tools:
          hand.picked().length > 0
            ? keyedButton("clear", gettext("Clear"), clear, SMALL)
            : roleTags(round, { double: you.double }),
      };
    },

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
      if (key === "Enter" && room.can("play") && hand.picked().length > 0) play();
      else if (key === "Escape") clear();
      else if (face === "P" && room.can("pass")) pass();
      else if (face === "H" && room.can("hint")) hint();
      else if (face.length === 1 && scene.round.deck.faces.includes(face)) hand.pickFace(face);
      else return false;
      return true;
    },
  };
}
