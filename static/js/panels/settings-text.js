/** The table's settings in words, shaped like a game's options. */

import { format, gettext } from "../lib/i18n.js";

/** @param {number} seconds */
const inSeconds = (seconds) => format(gettext("%(seconds)s s"), { seconds });

/**
 * @param {Partial<import("../lib/protocol.js").Settings>} settings A value that a program set is offered too.
 * @returns {{key: keyof import("../lib/protocol.js").Settings, label: string,
 *   choices: {value: number | string, label: string, help?: string}[]}[]}
 */
export function settingOptions(settings) {
  /** @type {(usual: number[], now: number | undefined, zero: string) => {value: number, label: string}[]} */
  const durations = (usual, now, zero) =>
    [...new Set([...usual, now ?? 0])]
      .sort((one, other) => one - other)
      .map((value) => ({ value, label: value ? inSeconds(value) : zero }));
  return [
    {
      key: "turn_seconds",
      label: gettext("Time for a turn"),
      choices: durations([0, 20, 45, 90], settings.turn_seconds, gettext("No clock")),
    },
    {
      key: "bot_seconds",
      label: gettext("Bots think for"),
      choices: durations([0, 1, 2, 4], settings.bot_seconds, gettext("No time")),
    },
    {
      key: "rotation",
      label: gettext("Who makes way for the queue"),
      choices: [
        {
          value: "in_turn",
          label: gettext("In turn"),
          help: gettext("After each round, whoever has sat longest makes way."),
        },
        {
          value: "loser",
          label: gettext("The loser"),
          help: gettext("After each round, whoever lost most makes way."),
        },
        {
          value: "off",
          label: gettext("Nobody"),
          help: gettext("The queue waits for a free seat."),
        },
      ],
    },
  ];
}

/** @param {Partial<import("../lib/protocol.js").Settings>} settings */
export const settingsInForce = (settings) =>
  settingOptions(settings).flatMap(({ key, label, choices }) =>
    choices
      .filter((choice) => choice.value === settings[key])
      .map((choice) => ({ label, value: choice.label, help: choice.help })),
  );
