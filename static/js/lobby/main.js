/** The lobby works as a plain form. This adds the rules picker and the remembered name. */

import { h } from "../lib/dom.js";
import { games } from "../lib/page.js";
import { patch } from "../lib/patch.js";
import { getPreference, setPreference } from "../lib/preferences.js";
import { rulesPicker } from "../panels/rules-picker.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("open-room"));
const slot = /** @type {HTMLElement} */ (document.getElementById("rules-slot"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
let pickersShown = 0;

/** @param {import("../lib/protocol.js").Rules} [rules] */
function showPicker(rules) {
  /** @param {{rules?: unknown}} choice */
  function onChange(choice) {
    field("rules").value = JSON.stringify(choice.rules ?? {});
  }
  const game = field("game").value;
  // A picker redraws its own elements, so a new one must replace the old and not merge into it.
  const key = ++pickersShown;
  patch(
    slot,
    h("div", { "data-key": key }, rulesPicker({ game, rules, fixedGame: true, onChange })),
  );
  onChange({ rules });
}

/** What a refused form had chosen, as far as the game knows it. */
function typedRules() {
  try {
    const typed = JSON.parse(field("rules").value);
    const known = games[field("game").value].options.filter(({ key }) => key in typed);
    return Object.fromEntries(known.map(({ key }) => [key, typed[key]]));
  } catch {
    return undefined;
  }
}

form.addEventListener("change", (event) => {
  if (/** @type {HTMLInputElement} */ (event.target).name === "game") showPicker();
});
form.addEventListener("submit", () => setPreference("name", field("name").value.trim()));
// Going back restores the chosen game only after scripts have run.
window.addEventListener("pageshow", () => showPicker(typedRules()));
if (!field("name").value) field("name").value = getPreference("name", "");
