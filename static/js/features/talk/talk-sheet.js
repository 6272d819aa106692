/** Saying something: a field to type in, the emotes and set phrases, and what has been said. */

import { acting, submitting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { actionOf } from "../../shared/board/scene.js";
import { button } from "../../shared/controls/button.js";
import { openLiveSheet } from "../../shared/controls/live-sheet.js";
import { emotePicture, emoteText, THROWN } from "./emotes.js";
import { lineContent } from "./line.js";
import { heard } from "./listen.js";
import { othersAt, peopleElement } from "./person-sheet.js";

/** @typedef {import("../../lib/protocol.js").View} View */

/** This must match the server's limit. A far longer message would close the connection. */
const MOST_CHARACTERS = 200;

/** The draft is kept when the sheet closes, since a player closes it to make their move. */
let draft = "";

/**
 * In an input method, Enter chooses a word. Safari shows that one is active only by key code 229.
 * @param {KeyboardEvent} event
 */
function leaveEnterToInputMethod(event) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}

/** @param {View} view */
const isOwnTurn = ({ table: { round }, you }) =>
  round?.players.some(
    ({ member, seat, left }) => member === you.member && !left && round.waiting_for.includes(seat),
  );

const linesElement = () =>
  h(
    "div",
    {
      class: "talk-lines",
      role: "log",
      tabindex: 0,
      "aria-label": gettext("Chat"),
    },
    heard.map((line) => h("p", { "data-key": line.number }, lineContent(line))),
    heard.length === 0 && h("p", { class: "muted" }, gettext("Nothing has been said yet.")),
  );

/** @param {import("../../net/room.js").Room} room */
export function openTalk(room) {
  let problem = "";
  // The sheet hides the table. This stands beside its title, where it moves nothing when it comes.
  const turn = h("div", { class: "talk-turn", "aria-live": "polite" });

  /** @param {import("../../lib/protocol.js").Command} command @returns {Promise<boolean>} Whether it went out. */
  async function send(command) {
    const answer = await room.send(command, { quiet: true });
    problem = answer.type === "error" ? answer.message : "";
    sheet.refresh();
    return !problem;
  }

  /** @param {HTMLFormElement} form */
  async function say(form) {
    const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    const text = field.value;
    const extra = [...text.trim()].length - MOST_CHARACTERS;
    if (extra > 0) {
      problem = format(gettext("Too long by %(extra)s: at most %(most)s characters."), {
        extra,
        most: MOST_CHARACTERS,
      });
      return sheet.refresh();
    }
    if (!(await send({ type: "say", text }))) return;
    // On a slow line, they may have typed on meanwhile.
    if (draft.startsWith(text)) draft = draft.slice(text.length);
    field.value = draft;
    if (!draft) sheet.close();
  }

  /** @param {Event} event */
  function oninput(event) {
    draft = /** @type {HTMLInputElement} */ (event.target).value;
    problem = "";
    sheet.refresh();
  }

  const formElement = () =>
    h(
      "form",
      { class: "talk-form", onsubmit: submitting(say) },
      h("input", {
        class: "input",
        value: draft,
        autocomplete: "off",
        enterkeyhint: "send",
        "aria-label": gettext("Your message"),
        placeholder: gettext("Your message"),
        oninput,
        onkeydown: leaveEnterToInputMethod,
      }),
      h("button", { class: "button primary" }, gettext("Send")),
    );

  /** @param {string} emote */
  function emoteButton(emote) {
    const picture = emotePicture(emote);
    const sendAndClose = async () => (await send({ type: "emote", emote })) && sheet.close();
    const look = picture ? "button quiet round" : "chip";
    return h(
      "button",
      { type: "button", class: look, "aria-label": emoteText(emote), ...acting(sendAndClose) },
      picture ?? emoteText(emote),
    );
  }

  /** @param {View} view */
  function render(view) {
    const emotes = actionOf(view, "emote")
      ?.choices?.map(String)
      .filter((emote) => !THROWN.includes(emote));
    const others = othersAt(view);
    patch(turn, isOwnTurn(view) && button(gettext("Your turn"), () => sheet.close(), "jade small"));
    return [
      linesElement(),
      formElement(),
      h(
        "p",
        { class: "error", role: "alert" },
        emotes ? problem : gettext("The host has muted you."),
      ),
      h("div", { class: "emote-picker" }, emotes?.map(emoteButton)),
      emotes &&
        others.length > 0 &&
        peopleElement(room, gettext("A flower or a tomato for…"), others, () => sheet.close()),
    ];
  }

  function showLatest() {
    sheet.refresh();
    const lines = /** @type {Element} */ (sheet.body.querySelector(".talk-lines"));
    lines.scrollTop = lines.scrollHeight;
  }

  const stops = [room.on("chat", showLatest), room.on("emote", showLatest)];
  const sheet = openLiveSheet(room, {
    title: gettext("Say something"),
    besideTitle: turn,
    render,
    applies: ({ you }) => you.member !== null,
    onClose() {
      for (const stop of stops) stop();
    },
  });
  sheet.element.classList.add("with-keyboard");
  showLatest();
  // A phone's keyboard would hide the phrases, so there it waits for a tap.
  if (draft || matchMedia("(pointer: fine)").matches) {
    const field = /** @type {HTMLInputElement} */ (sheet.body.querySelector("input"));
    field.focus();
    field.setSelectionRange(draft.length, draft.length);
  }
}
