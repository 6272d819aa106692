/** The room's settings in words, shaped like a game's options. */

import { format, gettext } from "../../lib/i18n.js";

/** @param {number} seconds */
export const inSeconds = (seconds) => format(gettext("%(seconds)s s"), { seconds });

/**
 * @param {Partial<import("../../lib/protocol.js").Settings>} settings A value that a program set is offered too.
 * @returns {{key: keyof import("../../lib/protocol.js").Settings, label: string,
 *   choices: {value: number | string | boolean, label: string, help?: string}[]}[]}
 */
export function settingOptions(settings) {
  /** @type {(usual: number[], now: number | undefined, zero: string) => {value: number, label: string}[]} */
  const durations = (usual, now, zero) =>
    [...new Set([...usual, now ?? 0])]
      .sort((one, other) => one - other)
      .map((value) => ({ value, label: value ? inSeconds(value) : zero }));
  /** @param {string} help */
  const onOrOff = (help) => [
    { value: true, label: gettext("On"), help },
    { value: false, label: gettext("Off") },
  ];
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
    {
      key: "break_seconds",
      label: gettext("Breaks in a match"),
      choices: durations([0, 15, 30, 60, 180], settings.break_seconds, gettext("No break")),
    },
    {
      key: "hints",
      label: gettext("Hints"),
      choices: onOrOff(gettext("Players can ask what a bot would do.")),
    },
    {
      key: "counter",
      label: gettext("Card counter"),
      choices: onOrOff(gettext("Players can see which cards are still out.")),
    },
    {
      key: "hand_watching",
      label: gettext("Watching a hand"),
      choices: onOrOff(gettext("A player can show their cards to someone who has no seat.")),
    },
  ];
}

/** @param {Partial<import("../../lib/protocol.js").Settings>} settings */
export const settingsInForce = (settings) =>
  settingOptions(settings).flatMap(({ key, label, choices }) =>
    choices
      .filter((choice) => choice.value === settings[key])
      .map((choice) => ({ label, value: choice.label, help: choice.help })),
  );

/**
 * Chooses the settings that the rules sheet lists. It leaves out those that the table shows anyway.
 * @param {import("../../lib/protocol.js").Settings} settings
 */
export const settingsWorthTelling = ({ break_seconds: _, ...settings }) =>
  settingsInForce(Object.fromEntries(Object.entries(settings).filter(([, on]) => on !== true)));
