/** The sheet that greets a stranger, who joins with only a name. */

import { submitting } from "../../../lib/act.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { isLargePrint, setLargePrint } from "../../../lib/large-print.js";
import { games } from "../../../lib/page.js";
import { patch } from "../../../lib/patch.js";
import { getPreference, setPreference } from "../../../lib/preferences.js";
import { presetName } from "../../../lib/rules-text.js";
import { closeSheets, openSheet } from "../../../lib/sheet.js";
import { button } from "../../../shared/controls/button.js";
import { toggle } from "../../../shared/controls/controls.js";
import { LANGUAGES, setLanguage } from "../../../shared/controls/language.js";
import { askForPin } from "../../../shared/room/pin.js";
import { watchRoster } from "../../../shared/room/roster.js";
import { nameList, offerSeat } from "./returning.js";

/**
 * @typedef {import("../../../net/room.js").Room} Room
 * @typedef {import("../../../lib/protocol.js").View} View
 * @typedef {import("./returning.js").Person} Person
 */

/** @param {Room} room */
export const hasChosenToWatch = (room) => getPreference("watching", "") === room.code;

/**
 * Greet a stranger, and tell a member whose seat has gone to another browser.
 * @param {Room} room
 */
export function watchMembership(room) {
  /** @type {View | undefined} */
  let before;
  room.on("view", (view) => {
    const { member, request } = view.you;
    if (!before && !member && !request && !hasChosenToWatch(room)) openJoin(room);
    if (before?.you.member && !member && !view.you.left_as) tellOfMove(room);
    before = view;
  });
}

/** @param {Room} room */
function tellOfMove(room) {
  setPreference("watching", room.code);
  closeSheets();
  const sheet = openSheet({
    title: gettext("Your seat has moved"),
    content: [
      h("p", null, gettext("You are playing in another browser now. This one only watches.")),
      button(gettext("OK"), () => sheet.close(), "primary wide"),
    ],
  });
}

/**
 * A member just sits down; anyone else is asked for a name.
 * @param {Room} room
 * @param {boolean} [toWatch] The name is for the audience, and not for a seat.
 */
export function openJoin(room, toWatch = false) {
  if (!room.view) return;
  const { you } = room.view;
  if (you.name) return room.send({ type: "sit", name: you.name });

  const lastName = you.left_as ?? getPreference("name", "");
  let name = lastName;
  let problem = "";
  let refusedName = "";
  /** @type {string | undefined} The id of whoever this person may be, from another browser. */
  let claimed;
  let allNames = false;

  /** @param {Event} event */
  function oninput(event) {
    name = /** @type {HTMLInputElement} */ (event.target).value;
  }

  /** @type {(text: string, id: string | undefined) => void} */
  function showAnswer(text, id) {
    [problem, claimed] = [text, id];
    draw();
    form.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {"sit" | "join_audience"} type */
  async function enter(type) {
    const sent = name.trim();
    const answer = await room.send({ type, name: sent }, { quiet: true });
    if (room.view?.you.member) setPreference("name", sent);
    else if (answer.type === "error") {
      refusedName = sent;
      showAnswer(answer.message, answer.member);
    }
  }

  function showAllNames() {
    allNames = true;
    draw();
  }

  /** Someone who has typed a name can also chat and call winners, unless it was refused. */
  function watch() {
    const hasName = name !== lastName && !["", refusedName].includes(name.trim());
    if (hasName && room.can("join_audience")) return enter("join_audience");
    setPreference("watching", room.code);
    sheet.close();
  }

  /** The page loads again, and must come back to this sheet as it is. @param {string} language */
  function switchTo(language) {
    setPreference("name", name);
    setPreference("watching", null);
    setLanguage(language);
  }

  /** @param {boolean} on */
  function switchPrint(on) {
    setLargePrint(on);
    draw();
  }

  /** Someone with a PIN is asked for it at once. @param {Person} person */
  function choose(person) {
    showAnswer("", person.id);
    if (person.has_pin) askForPin(room, person);
  }

  function draw() {
    const { table } = /** @type {View} */ (room.view);
    const { members, former } = room.roster ?? table;
    /** @type {Person[]} */
    const everyone = [...members, ...former, ...(room.roster?.remembered ?? [])].filter(
      ({ presence }) => presence !== "removed",
    );
    const field = {
      class: "input",
      name: "name",
      value: lastName,
      required: true,
      autocomplete: "nickname",
      enterkeyhint: "go",
      oninput,
    };
    patch(
      form,
      toggle(gettext("Large print"), isLargePrint(), switchPrint),
      h(
        "p",
        null,
        h("span", { class: "badge" }, games[table.game].label),
        " ",
        presetName(table.game, table.rules),
      ),
      table.locked &&
        !you.left_as &&
        h("p", { class: "note" }, gettext("The room is locked. Only those already in it can sit.")),
      h(
        "label",
        { class: "field" },
        h("span", { class: "label" }, gettext("Your name")),
        h("input", field),
      ),
      h(
        "div",
        { role: "alert" },
        problem && h("p", { class: "error" }, problem),
        offerSeat(
          room,
          everyone.find(({ id }) => id === claimed),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        h("button", { class: "button primary wide" }, gettext("Join")),
        !toWatch && button(gettext("Just watch"), watch, "quiet wide"),
      ),
      // These come last, or a full room would push the field for one's own name off the screen.
      nameList(everyone, { claimed, choose, showAll: allNames ? null : showAllNames }),
    );
  }

  // Someone who has asked for the wrong seat comes back here to join under a name of their own.
  const earlierRequest = you.request;
  const stop = watchRoster(room, () => {
    const { you } = /** @type {View} */ (room.view);
    if (you.member || (you.request && you.request !== earlierRequest)) sheet.close();
    else draw();
  });
  const onsubmit = submitting(() => enter(toWatch ? "join_audience" : "sit"));
  const form = h("form", { class: "join", onsubmit });
  draw();
  const sheet = openSheet({
    title: toWatch ? gettext("Join the audience") : gettext("Join the table"),
    className: "with-keyboard",
    besideTitle: languageButtons(switchTo),
    onClose: stop,
    content: form,
  });
}

/** @param {(language: string) => void} switchTo */
const languageButtons = (switchTo) =>
  LANGUAGES.filter(({ value }) => value !== document.documentElement.lang).map(({ value, label }) =>
    button(h("span", { lang: value }, label), () => switchTo(value), "small language"),
  );
