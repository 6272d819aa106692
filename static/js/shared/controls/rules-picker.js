/** Choosing a game and its rules: three presets first, with the others and the single rules behind them. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { patch } from "../../lib/patch.js";
import { applies, includesRules } from "../../lib/rules-text.js";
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

/** Lists a game's presets, with the suggested ones first. @param {string} game */
function presetsOf(game) {
  const { presets, suggested_presets } = games[game];
  return [
    ...suggested_presets.flatMap((suggested) => presets.filter(({ key }) => key === suggested)),
    ...presets.filter(({ key }) => !suggested_presets.includes(key)),
  ];
}

/** Returns the rules with which a picker starts on a game. @param {string} game */
export const suggestedRules = (game) => presetsOf(game)[0].rules;

/**
 * Draws a picker that works outside a room. It offers only rules that fit those already chosen.
 * @param {object} options
 * @param {string} options.game
 * @param {Rules} options.rules Laid over the game's defaults.
 * @param {boolean} [options.forTable] A table can change its game, and its presets keep a second
 *   deck, so that picking one unseats nobody.
 * @param {(choice: {game: string, rules: Rules}) => void} options.onChange
 */
export function rulesPicker({ game, rules: given, forTable = false, onChange }) {
  let rules = { ...games[game].presets[0].rules, ...given };
  let showsAll = false;
  let keepsDeck = forTable && includesRules(rules, games[game].second_deck);

  /** @type {(nextGame: string, nextRules: Rules) => void} */
  function choose(nextGame, nextRules) {
    keepsDeck = keepsDeck && nextGame === game && includesRules(nextRules, games[game].second_deck);
    game = nextGame;
    rules = nextRules;
    draw();
    onChange({ game, rules });
  }

  function gameChooser() {
    const choices = Object.keys(games).map((value) => ({ value, label: games[value].label }));
    const field = chooser(gettext("Game"), choices, game, (next) => {
      if (next !== game) choose(next, suggestedRules(next));
    });
    field.classList.add("game-chooser");
    return field;
  }

  function showAll() {
    showsAll = true;
    draw();
  }

  function presetChooser() {
    const { suggested_presets, second_deck } = games[game];
    const presets = presetsOf(game).map((preset) => ({
      ...preset,
      value: { ...preset.rules, ...(keepsDeck ? second_deck : {}) },
    }));
    /** @param {Rules} wanted */
    const presetFor = (wanted) => presets.find(({ value }) => includesRules(wanted, value));
    const chosen = presetFor(rules);
    // With a second deck two presets can be the same, and only the first could ever be chosen.
    const offered = presets.filter((preset) =>
      showsAll
        ? preset === presetFor(preset.value)
        : preset === chosen || suggested_presets.includes(preset.key),
    );
    const own = {
      value: rules,
      label: gettext("House rules"),
      help: gettext("Your own mix of single rules."),
    };
    const more = { value: null, label: gettext("More…") };
    /** @type {{value: Rules | null, label: string}[]} */
    const choices = [...offered, ...(chosen ? [] : [own]), ...(showsAll ? [] : [more])];
    const field = chooser(gettext("Way of playing"), choices, (chosen ?? own).value, (next) =>
      next ? choose(game, next) : showAll(),
    );
    field.classList.add("preset-chooser");
    return field;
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
      h("div", null, forTable && gameChooser(), presetChooser()),
      showsAll &&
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
