/** A Doudizhu player's own hand and buttons. What may be done comes from `you.actions` alone. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { isOnAuto } from "../../lib/members.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { createAdvice, marked } from "../../shared/board/advice.js";
import { isMovePending, pressButton } from "../../shared/board/move-buttons.js";
import { perform } from "../../shared/board/perform.js";
import { actionOf, inPlay, roundKey } from "../../shared/board/scene.js";
import { travel } from "../../shared/board/travel.js";
import { confirmFirst } from "../../shared/controls/ask.js";
import {
  actionButton,
  iconButton,
  keyedButton,
  PRIMARY,
  SECONDARY,
  SMALL,
} from "../../shared/controls/button.js";
import { chooseReading } from "./chooser.js";
import { createCombinations, facesOf } from "./combinations.js";
import { createHand } from "./hand.js";
import { asHeld, inGroups } from "./order.js";
import { describePick, meantBySwipe, meantByTap } from "./picking.js";
import { watchedHand } from "./watched.js";
import { bidText, doubleText, keysText, robText } from "./words.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */
/** @typedef {import("../../lib/wire.js").GameMoveCommand & {type: "play", cards: string[], step: string}} PlayCommand */

/** A pass at once, or always after the same wait, would tell the others that nothing beat it. */
const AUTO_PASS_MS = { least: 1200, spread: 2300 };
/** @type {Record<string, string>} */
const FACE_KEYS = { 0: "T", 1: "T" };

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

/** @type {import("./types.js").PlayerModule["createControls"]} */
export function createControls(room, redraw) {
  const advice = createAdvice(room, redraw);
  const combinations = createCombinations(room, redraw);
  const hand = createHand({ onPick: advice.dismiss, redraw, isLocked: isMovePending, meant });
  /** @type {RoundScene} */
  let scene;
  /** @type {{step: string, passing: boolean, pending?: string[]}} */
  let turn = { step: "", passing: false };

  let announced = "";

  const isStill = (/** @type {string} */ step) => room.view?.table.step === step;
  const clear = () => hand.picked().length > 0 && hand.pickOnly([]);
  const isGrouped = () => getPreference("groupedHand", false);

  /** @param {string[]} cards */
  function meant(cards) {
    const faces = facesOf(cards);
    if (getPreference("exactPicking", false) || !combinations.covers(scene, cards)) return faces;
    const toBeat = actionOf(scene, "play") ? scene.round.last : null;
    const read = cards.length === 1 ? meantByTap : meantBySwipe;
    return read(faces, combinations.wanted(scene), toBeat);
  }

  /** Describes the pick. Returns null if nothing is picked or the server has not answered yet. */
  function pickVerdict() {
    const cards = hand.picked();
    const readings =
      cards.length > 0 && actionOf(scene, "play") && combinations.readings(scene, cards);
    return readings ? describePick(scene.round, readings) : null;
  }

  /**
   * Picks the advised move on the first tap, even a pass, and another legal play on each later tap.
   * @type {(hint: import("../../shared/board/advice.js").Hint, taps: number) => string}
   */
  function followHint({ options, pass, why }, taps) {
    const choices = pass ? [[], ...options] : options;
    const place = taps % choices.length;
    hand.pickOnly(choices[place]);
    return place === 0 ? why : gettext("Another play that you could make.");
  }

  /** The cards go to the table at once, and come back if the server refuses them. @param {PlayCommand} command */
  async function sendAhead(command) {
    const [sentIn, starts] = [turn, hand.pickedBoxes().reverse()];
    const answering = room.send(command, { quiet: true });
    sentIn.pending = [...command.cards].reverse();
    redraw();
    requestAnimationFrame(() => travel(document.querySelector(".to-beat"), starts));
    const answer = await answering;
    sentIn.pending = undefined;
    if (answer.type === "error") redraw();
    return answer;
  }

  async function play() {
    const cards = hand.picked();
    if (cards.length === 0) return toast(gettext("Pick the cards to play first."));
    /** @type {PlayCommand} */
    const command = { type: "play", cards, step: turn.step };
    // A pick that looks illegal is still sent, since the server decides.
    const doubted = (pickVerdict()?.ways ?? 1) !== 1;
    let answer = await (doubted ? room.send(command, { quiet: true }) : sendAhead(command));
    if (answer.code === "ambiguous_play" && isStill(command.step)) {
      const reading = await chooseReading(room, scene, cards, known(answer.readings));
      if (!reading) return;
      answer = await sendAhead({ ...command, reading });
    }
    if (answer.type === "error" && isStill(command.step)) toast(answer.message, { kind: "error" });
  }

  function playButton() {
    const [label, verdict] = [pgettext("turn", "Play"), pickVerdict()];
    const idle = hand.picked().length === 0 || verdict?.ways === 0;
    return actionButton(
      "play",
      [h("span", null, label), " ", verdict && h("small", { id: "pick-verdict" }, verdict.text)],
      play,
      {
        class: `button primary play-button${idle ? " idle" : ""}`,
        "data-meaning": label,
      },
    );
  }

  function sortButton() {
    const label = isGrouped() ? gettext("Sort by face") : gettext("Group by combination");
    return iconButton(
      isGrouped() ? "sort" : "group",
      label,
      () => {
        setPreference("groupedHand", !isGrouped());
        redraw();
      },
      "sort",
    );
  }

  /** On auto-play the server passes by itself, and a move from this page would end auto-play. */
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

  /** @template {number | boolean} C @param {"bid" | "rob" | "double"} type @param {(choice: C) => string} label */
  function choiceButtons(type, label) {
    const offered = /** @type {C[]} */ (actionOf(scene, type)?.choices ?? []);
    const choices = [...offered].sort((a, b) => Number(a) - Number(b));
    return choices.map((choice) =>
      actionButton(
        `${type}-${choice}`,
        label(choice),
        () => room.send({ type, choice }),
        marked(choice ? PRIMARY : SECONDARY, advice.shown()?.choice === choice),
      ),
    );
  }

  /** Once a partner has offered to give up, the answer should not hide in the menu. */
  function giveUpTooButton() {
    const { round, me } = scene;
    const isAsked = me?.seat !== round.landlord && round.players.some((player) => player.conceded);
    return (
      isAsked &&
      actionOf(scene, "concede") &&
      keyedButton("concede", gettext("Give up too"), confirmGivingUp, SMALL)
    );
  }

  function confirmGivingUp() {
    const alone = scene.me?.seat === scene.round.landlord || scene.round.players.length === 2;
    const round = roundKey(scene);
    confirmFirst({
      title: gettext("Give up this round?"),
      text: alone
        ? gettext("You lose at the multiplier so far. A spring that could still happen counts.")
        : gettext("The round ends once every peasant has given up. Until then you play on."),
      action: gettext("Give up"),
      onConfirm: () => round === roundKey(scene) && room.send({ type: "concede" }),
    });
  }

  function buttons() {
    const beaten = scene.you.can_beat === false;
    return [
      ...choiceButtons("bid", bidText),
      ...choiceButtons("rob", (yes) => robText(Boolean(yes), scene.round.calling)),
      ...choiceButtons("double", doubleText),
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
      !beaten && actionOf(scene, "play") && playButton(),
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
      const fresh = me?.seat === round.landlord && round.played === "" ? known(round.bottom) : [];
      return {
        hand: hand.draw(
          isGrouped()
            ? inGroups(you.hand, round.wilds, combinations.groups(scene))
            : [asHeld(you.hand, round.wilds)],
          {
            key: roundKey(scene),
            wilds: round.wilds,
            fresh,
            sent: turn.pending !== undefined,
          },
        ),
        buttons: buttons(),
        prompt: promptOf(scene),
        advice: advice.note(),
        pending: turn.pending,
        tools:
          hand.picked().length > 0
            ? keyedButton("clear", gettext("Clear"), clear, SMALL)
            : giveUpTooButton() || sortButton(),
      };
    },

    drawWatched: ({ you, round }) => watchedHand(asHeld(you.hand, round.wilds), round.wilds),

    afterDraw() {
      if (!inPlay(scene) || isOnAuto(scene)) return;
      passSoonIfAsked();
      combinations.refresh(scene, hand.picked());
      const text = pickVerdict()?.text ?? "";
      if (text && text !== announced) perform([{ text }]);
      announced = text;
    },

    onFeltTap: clear,

    menuMoves: [{ type: "concede", label: gettext("Give up this round"), make: confirmGivingUp }],

    keysText,

    switches: [
      {
        preference: "autoPass",
        label: gettext("Pass for me"),
        help: gettext("When nothing in your hand beats the play."),
      },
      {
        preference: "exactPicking",
        label: gettext("Pick only what I touch"),
        help: gettext("A tap does not pick a whole pair, nor a swipe just the straight."),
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
