/** The lobby works as a plain form. This adds the rules picker, and remembers what was typed. */

import { leavingPage, submitting } from "../../lib/act.js";
import { games } from "../../lib/page.js";
import { part, patch } from "../../lib/patch.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { rulesPicker, suggestedRules } from "../../shared/controls/rules-picker.js";

const form = /** @type {HTMLFormElement} */ (part("open-room"));
const languageForm = /** @type {HTMLFormElement} */ (part("language"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {import("../../lib/protocol.js").Rules} [typed] */
function showPicker(typed) {
  /** @param {{rules: unknown}} choice */
  function onChange({ rules }) {
    field("rules").value = JSON.stringify(rules);
  }
  const game = field("game").value;
  const rules = typed ?? suggestedRules(game);
  patch(part("rules-slot"), rulesPicker({ game, rules, onChange }));
  onChange({ rules });
}

/** Returns the rules that the form came back with, without any that its game does not have. */
function typedRules() {
  try {
    const typed = JSON.parse(field("rules").value);
    const known = games[field("game").value].options.filter(({ key }) => key in typed);
    return Object.fromEntries(known.map(({ key }) => [key, typed[key]]));
  } catch {
    return undefined;
  }
}

function openRoom() {
  setPreference("name", field("name").value.trim());
  form.submit();
  return leavingPage();
}

/** Whoever asks to learn a game gets its explanations again. @param {HTMLFormElement} chosen */
function practise(chosen) {
  setPreference("coached", null);
  chosen.submit();
  return leavingPage();
}

/** The server fills both forms from the query of the address that it returns to. */
function keepTyped() {
  const typed = new URLSearchParams({ code: /** @type {HTMLInputElement} */ (part("code")).value });
  for (const name of ["game", "rules", "name"]) typed.set(name, field(name).value);
  /** @type {HTMLInputElement} */ (languageForm.elements.namedItem("next")).value = `/?${typed}`;
}

form.addEventListener("change", (event) => {
  if (/** @type {HTMLInputElement} */ (event.target).name === "game") showPicker();
});
form.addEventListener("submit", submitting(openRoom));
part("practice")
  .querySelectorAll("form")
  .forEach((each) => {
    each.addEventListener("submit", submitting(practise));
  });
languageForm.addEventListener("submit", keepTyped);
// Going back restores the chosen game only after scripts have run.
window.addEventListener("pageshow", () => {
  showPicker(typedRules());
  // Going back also restores the token, which would lead to the room that it has already opened.
  for (const token of document.getElementsByName("token")) {
    /** @type {HTMLInputElement} */ (token).value = String(Math.random());
  }
});
// What was typed must not stay in an address that may be shared with friends.
if (location.pathname === "/" && location.search)
  history.replaceState(null, "", `/${location.hash}`);
if (!field("name").value) field("name").value = getPreference("name", "");
