/** Choosing a game and its rules: named presets first, the single switches folded behind them. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { applies, presetOf } from "../../lib/rules-text.js";
import { chooser, toggle } from "./controls.js";

/** @typedef {import("../../lib/protocol.js").Rules} Rules */

let pickersMade = 0;

/**
 * Each rule that no longer applies goes back to its default. Options come after those they need,
 * so one pass does it.
 * @type {(game: string, rules: Rules) => Rules}
 */
function playable(game, rules) {
  const kept = { ...rules };
  for (const option of games[game].options) {
    if (!applies(option, kept)) kept[option.key] = option.choices[0].value;
  }
  return kept;
}

/**
 * Draws a picker that works outside a room. It offers only rules that fit those already chosen.
 * @param {object} options
 * @param {string} options.game
 * @param {Rules} [options.rules] Laid over the game's defaults.
 * @param {boolean} [options.fixedGame] Leave out the choice of game.
 * @param {(choice: {game: string, rules: Rules}) => void} options.onChange
 */
export function rulesPicker({ game, rules: given, fixedGame = false, onChange }) {
  let rules = { ...games[game].presets[0].rules, ...given };

  /** @type {(nextGame: string, nextRules: Rules) => void} */
  function choose(nextGame, nextRules) {
    game = nextGame;
    rules = nextRules;
    draw();
    onChange({ game, rules });
  }

  function gameChooser() {
    const choices = Object.keys(games).map((value) => ({ value, label: games[value].label }));
    const field = chooser(gettext("Game"), choices, game, (next) => {
      if (next !== game) choose(next, games[next].presets[0].rules);
    });
    field.classList.add("game-chooser");
    return field;
  }

  function presetChooser() {
    const choices = games[game].presets.map((preset) => ({ ...preset, value: preset.rules }));
    const chosen = presetOf(game, rules)?.rules ?? rules;
    const own = {
      value: rules,
      label: gettext("House rules"),
      help: gettext("Your own mix of the switches below."),
    };
    const offered = presetOf(game, rules) ? choices : [...choices, own];
    return chooser(gettext("Way of playing"), offered, chosen, (next) => choose(game, next));
  }

  /** @param {import("../../lib/protocol.js").Option} option */
  function optionSwitch({ key, label, choices }) {
    /** @param {import("../../lib/protocol.js").RuleValue} value */
    const set = (value) => choose(game, playable(game, { ...rules, [key]: value }));
    const whenOn = choices.find((choice) => choice.value === true);
    return whenOn
      ? toggle(label, rules[key] === true, set, whenOn.help)
      : chooser(label, choices, rules[key], set);
  }

  // It draws itself again, so `patch` must put it in whole and not merge it into an earlier one.
  const picker = h("div", { class: "rules-picker", "data-key": ++pickersMade });
  const draw = () =>
    patch(
      picker,
      h("div", null, !fixedGame && gameChooser(), presetChooser()),
      h(
        "details",
        { class: "fold" },
        h("summary", null, gettext("Change single rules")),
        h(
          "div",
          { class: "switches" },
          games[game].options.filter((option) => applies(option, rules)).map(optionSwitch),
        ),
      ),
    );
  draw();
  return picker;
}
