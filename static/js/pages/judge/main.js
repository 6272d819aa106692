/** The referee's page: sends the hands that are tapped or typed to the server, and shows its verdict. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { presetName } from "../../lib/rules-text.js";
import { openSheet } from "../../lib/sheet.js";
import { askServer, NoAnswer } from "../../net/ask-server.js";
import { faceName } from "../../shared/cards/names.js";
import { button } from "../../shared/controls/button.js";
import { rulesPicker } from "../../shared/controls/rules-picker.js";
import { createEntry } from "./entry.js";
import { handElement, handName, kindOf } from "./hands.js";
import { keyElement, keysFor } from "./keypad.js";
import { recall, remember } from "./memory.js";
import { createTextField, withKey } from "./text-field.js";
import { askForWilds } from "./wilds.js";

/** @typedef {import("../../lib/protocol.js").Rules} Rules */

/** @type {import("./entry.js").Deck} */
const NO_DECK = { cards: [], wild_faces: "", wild_count: 0, hand_size: null, most_hands: 1 };
const FEWEST_COLUMNS = 7;

/** A table's scorepad links here with its game and rules. @returns {{game: string, rules: Rules}} */
function firstChoice() {
  const query = new URLSearchParams(location.search);
  const named = Object.keys(games).find((each) => each === query.get("game"));
  const game = named ?? Object.keys(games)[0];
  const { rules } = games[game].presets[0];
  try {
    return { game, rules: { ...rules, ...JSON.parse(query.get("rules") ?? "{}") } };
  } catch {
    return { game, rules };
  }
}

const remembered = recall();
let { game, rules } = remembered ?? firstChoice();
let deck = NO_DECK;
let entry = createEntry(deck);
/** The wild faces that have been named. */
let wild = remembered?.wild ?? "";
/** @type {Map<number, import("./hands.js").Ruling>} By the hand's index. */
let rulings = new Map();
/** @type {string[]} The hands that the rulings are about. */
let judged = [];
/** @type {Error | null} */
let problem = null;
/** Counts the questions, so that a late answer to an earlier one is dropped. */
let asked = 0;

/** @type {(route: string, more?: string[][]) => Promise<any>} Null if outdated or refused. */
async function ask(route, more = []) {
  const question = ++asked;
  const query = new URLSearchParams([["game", game], ["rules", JSON.stringify(rules)], ...more]);
  verdictLine.setAttribute("aria-busy", "true");
  const answer = await askServer(`${route}?${query}`).catch((error) => error);
  if (question !== asked) return null;
  verdictLine.removeAttribute("aria-busy");
  if (!(answer instanceof Error)) return answer;
  problem = answer;
  rulings = new Map();
  draw();
  return null;
}

/** @param {{game: string, rules: Rules}} choice */
async function setRules(choice) {
  if (choice.game !== game) entry = createEntry(NO_DECK);
  ({ game, rules } = choice);
  [deck, rulings, problem] = [NO_DECK, new Map(), null];
  draw();
  const answer = await ask("deck.json");
  if (!answer) return;
  const earlier = entry.hands();
  deck = answer;
  entry = createEntry(deck);
  entry.refill(earlier);
  wild = [...wild]
    .filter((face) => deck.wild_faces.includes(face))
    .slice(0, deck.wild_count)
    .join("");
  if (textField.isTyped()) readText();
  else judgeTapped();
}

async function readText() {
  // The text is read once the deck has come.
  if (deck === NO_DECK) return;
  const text = textField.element.value;
  const answer = await ask("cards.json", [["text", text]]);
  if (!answer) return;
  textField.markRead(text);
  entry.refill(answer.hands);
  judgeHands();
}

function judgeTapped() {
  textField.show(entry.hands());
  judgeHands();
}

async function judgeHands() {
  const hands = entry.hands().map((hand) => hand.join(" "));
  const complete = [...hands.keys()].filter((index) => entry.isComplete(entry.hands()[index]));
  // A hand that has not changed keeps its ruling meanwhile, so that the page does not flicker.
  rulings = new Map([...rulings].filter(([index]) => hands[index] === judged[index]));
  problem = null;
  if (complete.length === 0) {
    asked += 1;
    verdictLine.removeAttribute("aria-busy");
    draw();
    return;
  }
  draw();
  const question = complete.map((index) => ["hand", hands[index]]);
  const verdict = await ask("verdict.json", [["wild", wild], ...question]);
  if (!verdict) return;
  judged = hands;
  /** @type {[number, string][]} */
  const needed = verdict.suits_needed;
  rulings = new Map(
    complete.map((index, at) => [
      index,
      {
        ...verdict.hands[at],
        wins: verdict.winners.includes(at),
        needsSuit: needed.filter(([hand]) => hand === at).map(([, face]) => face),
      },
    ]),
  );
  draw();
}

function summary() {
  const all = [...rulings];
  const winners = all.filter(([, ruling]) => ruling.wins).map(([index]) => handName(index));
  if (all.length === 0) return gettext("Tap or type the cards. Suits are optional.");
  if (all.length === 1) return `${handName(all[0][0])} · ${kindOf(all[0][1], games[game].kinds)}`;
  const wanted = all.flatMap(([index, { needsSuit }]) =>
    needsSuit.map((face) => `${handName(index)}: ${faceName(face)}`),
  );
  if (wanted.length > 0) {
    return format(gettext("Give the suits that decide. %(cards)s"), { cards: wanted.join(" · ") });
  }
  if (winners.length === 0) return gettext("No hand beats another");
  const text =
    winners.length === 1 ? gettext("%(hands)s wins") : gettext("Best together: %(hands)s");
  return format(text, { hands: winners.join(" · ") });
}

/** @param {string} name */
function press(name) {
  // Spelling the hands out over such a text would lose it, so the key types into it instead.
  if (textField.isAhead()) return textField.type(withKey(textField.element.value, name));
  const key = keysFor(deck, entry).find((each) => each.key === name);
  if (deck === NO_DECK || !key?.enabled) return;
  key.act();
  judgeTapped();
}

function openRules() {
  const picker = rulesPicker({ game, rules, onChange: setRules });
  const done = button(gettext("Done"), () => sheet.close(), "primary wide");
  const sheet = openSheet({ title: games[game].label, content: [picker, done] });
}

/** @param {string} faces */
function setWild(faces) {
  wild = faces;
  if (textField.isAhead()) readText();
  else judgeHands();
}

/** @param {string} name */
function gameChip(name) {
  const onclick = () =>
    name !== game && setRules({ game: name, rules: games[name].presets[0].rules });
  const attributes = { type: "button", class: "chip", "aria-pressed": name === game, onclick };
  return h("button", attributes, games[name].label);
}

function settings() {
  const isNamed = wild.length === deck.wild_count;
  const wildText = isNamed
    ? format(gettext("Wild %(face)s"), { face: [...wild].map(faceName).join(" ") })
    : gettext("Wild face");
  return [
    ...Object.keys(games).map(gameChip),
    button(presetName(game, rules), openRules, "small opens"),
    deck.wild_faces !== "" &&
      button(
        wildText,
        () => askForWilds(deck, wild, setWild),
        isNamed ? "small opens" : "small opens primary",
      ),
  ];
}

function handElements() {
  /** @type {import("./hands.js").Setting["choose"]} */
  const choose = (hand, card) => {
    entry.choose(hand, card);
    draw();
  };
  const setting = { entry, size: deck.hand_size, wild, kinds: games[game].kinds, choose };
  return entry.hands().map((_, index) => handElement(index, rulings.get(index), setting));
}

function drawVerdict() {
  const text = problem?.message ?? summary();
  verdictLine.className = problem ? "error" : rulings.size > 0 ? "ruled" : "muted";
  patch(verdictLine, text);
  retry.hidden = !(problem instanceof NoAnswer);
}

const main = /** @type {HTMLElement} */ (document.getElementById("judge"));
const settingsRow = h("div", { class: "row judge-settings" });
const list = h("ol", { class: "judged-hands" });
const verdictLine = h("p", { role: "status" });
const retry = button(gettext("Try again"), () => setRules({ game, rules }), "small");
const textField = createTextField(readText);
const keypad = h("div", { class: "keypad", role: "group", "aria-label": gettext("Cards to add") });

function draw() {
  remember({ game, rules, wild, text: textField.element.value });
  patch(settingsRow, settings());
  patch(list, handElements());
  patch(
    keypad,
    keysFor(deck, entry).map((key) =>
      keyElement({ ...key, enabled: key.enabled || textField.isAhead() }, press),
    ),
  );
  drawVerdict();
  textField.element.placeholder = deck.hand_size
    ? gettext("K Q J 5 3 vs 10 9 A 4 4")
    : gettext("333 4 vs three kings with 5");
  const faceKeys = keypad.querySelectorAll(".key-face, .key-joker").length;
  keypad.style.setProperty("--columns", String(Math.max(FEWEST_COLUMNS, Math.ceil(faceKeys / 2))));
  list.querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

function startOver() {
  if (deck === NO_DECK) return;
  entry = createEntry(deck);
  judgeTapped();
}

/**
 * Typing anywhere goes to the text field. Space is left to a button that was reached with Tab.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const inSheet = document.documentElement.classList.contains("has-sheet");
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (inSheet || isShortcut || event.target === textField.element) return;
  if (event.key === "Backspace" || event.key === "Delete") press("erase");
  else if (/^\S$/.test(event.key)) textField.focusAtEnd();
}

document.addEventListener("keydown", onKey);
textField.element.addEventListener("input", draw);
// A key that was clicked gives up the focus, or a space typed next would press it again.
keypad.addEventListener("click", (event) => {
  if (event.detail > 0) /** @type {HTMLElement} */ (document.activeElement).blur();
});
document.getElementById("bar")?.append(button(gettext("Start over"), startOver, "small"));
main.append(
  h("div", { class: "docked-stage" }, settingsRow, list),
  h(
    "div",
    { class: "dock" },
    h("div", { class: "judge-verdict" }, verdictLine, retry),
    textField.element,
    keypad,
  ),
);
if (remembered?.text) textField.type(remembered.text);
setRules({ game, rules });
