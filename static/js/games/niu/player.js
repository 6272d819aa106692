/** A Niu player's own hand and buttons. What may be done comes from `you.actions` alone. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { createAdvice, marked } from "../../shared/board/advice.js";
import { perform } from "../../shared/board/perform.js";
import { actionOf, inPlay, kindName, roundKey } from "../../shared/board/scene.js";
import { cardElement } from "../../shared/cards/card.js";
import { cardName } from "../../shared/cards/names.js";
import { actionButton, keyedButton, PRIMARY, SECONDARY } from "../../shared/controls/button.js";
import { stakeTag } from "./marks.js";
import { coveredCard } from "./peel.js";
import { watchedHand } from "./watched.js";
import { betText, grabText } from "./words.js";
import { kindElement, splitElement } from "./worth.js";

/** @typedef {import("./types.js").RoundScene} RoundScene */

/** The places of the cards that Look and grab shows before the bets. */
const SEEN_BEFORE_BETS = [0, 1, 2, 3];

/** The places that this browser had seen of the round before the page was loaded. @param {RoundScene} scene */
function seenBefore({ round }) {
  const last = getPreference("turned", { deal: "", places: /** @type {number[]} */ ([]) });
  return new Set([
    ...(round.rules.banker === "grab_seen" ? SEEN_BEFORE_BETS : []),
    ...(last.deal === round.commitment ? last.places : []),
  ]);
}

/** @type {import("./types.js").PlayerModule["createControls"]} */
export function createControls(room, redraw) {
  /** @type {RoundScene} */
  let scene;
  /** @type {Set<number>} The places of the cards that this phone has turned over. */
  let turned = new Set();

  /** @type {Set<number>} Under `find`, the places of the cards that are to make the niu. */
  let picked = new Set();
  const advice = createAdvice(room, redraw);

  const covered = () => [...scene.you.hand.keys()].filter((place) => !turned.has(place));

  /** @param {number[]} places */
  function turn(places) {
    for (const place of places) turned.add(place);
    const { you, round } = scene;
    setPreference("turned", { deal: round.commitment, places: [...turned] });
    perform([{ sound: "play", text: places.map((place) => cardName(you.hand[place])).join(", ") }]);
    if (you.kind && covered().length === 0)
      perform([{ text: kindName(round, you.kind), sound: "call" }]);
    redraw();
  }

  const isFinding = () =>
    scene.round.rules.find && actionOf(scene, "show") && covered().length === 0;

  /** @param {number} place */
  function pickableCard(place) {
    function toggle() {
      if (!picked.delete(place) && picked.size < 3) picked.add(place);
      perform([{ sound: "pick" }]);
      redraw();
    }
    const look = { class: "slot pickable", "aria-pressed": picked.has(place) };
    return keyedButton(`pick-${place}`, cardElement(scene.you.hand[place]), toggle, look);
  }

  function showButtons() {
    if (!actionOf(scene, "show")) return [];
    /** @param {{cards?: string[]}} [fields] */
    const show = (fields) => room.send({ type: "show", ...fields });
    if (!scene.round.rules.find)
      return [actionButton("show", gettext("Show"), () => show(), PRIMARY)];
    if (!isFinding()) return [];
    const cards = [...picked].map((place) => scene.you.hand[place]);
    const claim = () =>
      cards.length === 3 ? show({ cards }) : toast(gettext("Pick three that make 10, 20 or 30"));
    return [
      actionButton("no-niu", gettext("I have no niu"), () => show(), SECONDARY),
      actionButton("show", gettext("Show"), claim, {
        class: `button primary${cards.length === 3 ? "" : " idle"}`,
      }),
    ];
  }

  /** @param {number} place */
  function cardAt(place) {
    const card = scene.you.hand[place] ?? null;
    if (card && !turned.has(place)) return coveredCard(card, place, () => turn([place]));
    if (isFinding()) return pickableCard(place);
    const look = card ? "slot turned" : "slot";
    return h(
      "span",
      { class: look, "data-key": `${place}${card}`, style: { "--index": place } },
      cardElement(card),
    );
  }

  function handElement() {
    const { you, round, me } = scene;
    const known = you.kind && covered().length === 0;
    return h(
      "div",
      {
        class: "niu-hand",
        role: "group",
        "aria-label": gettext("Your cards"),
        "data-key": roundKey(scene),
      },
      known
        ? [splitElement(you.hand, you), kindElement(round, you)]
        : Array.from({ length: me?.count ?? 0 }, (_, place) => cardAt(place)),
    );
  }

  /** @param {"grab" | "bet"} type @param {(choice: number) => string} name */
  function choiceButtons(type, name) {
    return (actionOf(scene, type)?.choices ?? []).map(Number).map((choice) =>
      actionButton(
        `${type}-${choice}`,
        choice ? `×${choice}` : name(choice),
        () => room.send({ type, choice }),
        marked(
          {
            class: choice ? "button primary multiple" : "button jade",
            "aria-label": name(choice),
          },
          advice.shown()?.choice === choice,
        ),
      ),
    );
  }

  function prompt() {
    if (actionOf(scene, "grab")) return gettext("Grab the bank?");
    if (actionOf(scene, "bet")) return gettext("Place your bet");
    if (!actionOf(scene, "show")) return null;
    if (isFinding()) return gettext("Pick three that make 10, 20 or 30");
    return covered().length > 0 ? gettext("Slide or tap to peel") : gettext("Show your hand");
  }

  return {
    drawWatched: watchedHand,

    draw(next) {
      if (roundKey(next) !== roundKey(scene)) [turned, picked] = [seenBefore(next), new Set()];
      scene = next;
      const { you, round, me } = scene;
      if (!inPlay(scene) || !me) return { hand: null, buttons: [], prompt: null };
      // Shown cards are no surprise any more.
      if (me.shown) turned = new Set(you.hand.keys());
      const peeling = covered().length > 0;
      return {
        hand: handElement(),
        buttons: [
          ...choiceButtons("grab", grabText),
          ...choiceButtons("bet", betText),
          advice.choiceButton(scene),
          peeling && actionButton("turn", gettext("Turn all"), () => turn(covered()), SECONDARY),
          ...showButtons(),
        ],
        prompt: prompt(),
        advice: advice.note(),
        tools: stakeTag(round, { seat: me.seat, grab: you.grab ?? null, bet: you.bet ?? null }),
      };
    },
  };
}
