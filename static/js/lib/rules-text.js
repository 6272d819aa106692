/** A room's rules in words. */

import { gettext } from "./i18n.js";
import { games } from "./page.js";

/** @typedef {import("./protocol.js").Rules} Rules */

/** Whether `rules` has every value that `part` has. @type {(rules: Rules, part: Rules) => boolean} */
export const includesRules = (rules, part) =>
  Object.keys(part).every((key) => part[key] === rules[key]);

/**
 * Names the preset that these rules are. A preset keeps its name when a second deck is added to it.
 * @type {(game: string, rules: Rules) => string}
 */
export function presetName(game, rules) {
  const { presets, second_deck } = games[game];
  // A record lacks the rules that are newer than it is, and was played by their defaults.
  const inForce = { ...presets[0].rules, ...rules };
  /** @param {Rules} added */
  const presetWith = (added) =>
    presets.find((preset) => includesRules(inForce, { ...preset.rules, ...added }));
  return (presetWith({}) ?? presetWith(second_deck))?.label ?? gettext("House rules");
}

/** @param {{game: string, rules: Rules}} played A table, a round or a record. */
export const gameTitle = ({ game, rules }) => `${games[game].label} · ${presetName(game, rules)}`;

/**
 * Whether an option is open to choice: what it needs is there, and no other rule replaces it.
 * @type {(option: import("./protocol.js").Option, rules: Rules) => boolean}
 */
export const applies = ({ needs, replaced_by }, rules) =>
  !(replaced_by && rules[replaced_by]) &&
  Object.entries(needs).every(([key, values]) => !(key in rules) || values.includes(rules[key]));

/**
 * Lists the options that `rules` names and that apply, each with its value in words.
 * @param {string} game
 * @param {Rules} rules
 * @returns {{key: string, label: string, value: string, help: string, isDefault: boolean}[]}
 */
export const rulesInForce = (game, rules) =>
  games[game].options
    .filter((option) => applies(option, rules))
    .flatMap(({ key, label, choices }) =>
      choices
        .filter((choice) => choice.value === rules[key])
        .map((choice) => {
          const isDefault = choice === choices[0];
          return { key, label, value: choice.label, help: choice.help, isDefault };
        }),
    );
