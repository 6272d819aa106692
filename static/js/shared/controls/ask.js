/** Questions that need an answer before something is done. */

import { submitting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { patch } from "../../lib/patch.js";
import { openSheet } from "../../lib/sheet.js";
import { button } from "./button.js";

/** @param {{title: string, text: string, action: string, onConfirm: () => unknown}} question */
export function confirmFirst({ title, text, action, onConfirm }) {
  async function confirm() {
    await onConfirm();
    sheet.close();
  }
  const sheet = openSheet({
    title,
    content: [
      h("p", null, text),
      h(
        "div",
        { class: "row answers" },
        button(gettext("Cancel"), () => sheet.close()),
        button(action, confirm, "danger"),
      ),
    ],
  });
}

/**
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.label
 * @param {string} [question.value]
 * @param {boolean} [question.optional] It may be left empty.
 * @param {boolean} [question.numeric] Asks a phone for its keypad of digits.
 * @param {(text: string) => string} [question.help] A line under the field, which follows the typing.
 * @param {string} [question.action]
 * @param {(text: string) => Promise<string | undefined>} question.save Gives what is wrong, if anything.
 * @param {() => void} [question.onClose]
 * @returns {() => void} Draws again, for when `help` would say something else.
 */
export function askForText({
  title,
  label,
  value = "",
  optional = false,
  numeric = false,
  help,
  action = gettext("Save"),
  save,
  onClose,
}) {
  let text = value;
  let problem = "";

  /** @param {Event} event */
  function oninput(event) {
    text = /** @type {HTMLInputElement} */ (event.target).value;
    problem = "";
    draw();
  }

  async function submit() {
    problem = (await save(text)) ?? "";
    if (problem) draw();
    else sheet.close();
  }

  function draw() {
    const inputmode = numeric ? "numeric" : null;
    const field = {
      class: "input",
      value,
      required: !optional,
      autocomplete: "off",
      inputmode,
      oninput,
    };
    patch(
      form,
      h("label", { class: "field" }, h("span", { class: "label" }, label), h("input", field)),
      help && h("p", { class: "muted", role: "status" }, help(text)),
      h("p", { class: "error", role: "alert" }, problem),
      h("button", { class: "button primary wide" }, action),
    );
  }

  const form = h("form", { onsubmit: submitting(submit) });
  draw();
  const sheet = openSheet({ title, className: "with-keyboard", content: form, onClose });
  form.querySelector("input")?.focus();
  form.querySelector("input")?.select();
  return draw;
}
