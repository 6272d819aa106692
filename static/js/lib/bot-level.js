/** The level of the bots that the host adds. Their browser remembers it. */

import { getPreference } from "./preferences.js";

/** @returns {NonNullable<import("./wire.js").AddBotCommand["level"]>} */
export const botLevel = () => getPreference("botLevel", "strong");

/**
 * Returns the command that adds a bot of the remembered level.
 * @param {number} table
 * @returns {import("./wire.js").AddBotCommand}
 */
export const addBot = (table) => ({ type: "add_bot", table, level: botLevel() });
