/** A room's rules in words. */

import { gettext } from "./i18n.js";
import { games } from "./page.js";

/** @typedef {import("./protocol.js").Rules} Rules */

/** @type {(game: string, rules: Rules) => import("./protocol.js").Preset | undefined} */
export function presetOf(game, rules) {
  const { presets } = games[game];
  // A record lacks the rules that are newer than it is, and was played by their defaults.
  const inForce = { ...presets[0].rules, ...rules };
  return presets.find((preset) =>
    Object.keys(preset.rules).every((key) => preset.rules[key] === inForce[key]),
  );
}

/** @type {(game: string, rules: Rules) => string} */
export const presetName = (game, rules) => presetOf(game, rules)?.label ?? gettext("House rules");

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
