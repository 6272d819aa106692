/** Questions that need an answer before something is done. */

import { submitting } from "../lib/act.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { button } from "./controls.js";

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
 * @param {string} question.value
 * @param {(text: string) => Promise<string | undefined>} question.save Gives what is wrong, if anything.
 */
export function askForText({ title, label, value, save }) {
  const input = h("input", { class: "input", value, required: true, autocomplete: "off" });
  const error = h("p", { class: "error", role: "alert" });

  async function submit() {
    const problem = await save(input.value);
    if (problem) error.textContent = problem;
    else sheet.close();
  }

  const sheet = openSheet({
    title,
    className: "with-keyboard",
    content: h(
      "form",
      { onsubmit: submitting(submit) },
      h("label", { class: "field" }, h("span", { class: "label" }, label), input),
      error,
      h("button", { class: "button primary wide" }, gettext("Save")),
    ),
  });
  input.focus();
  input.select();
}
