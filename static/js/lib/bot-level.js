/** The level of the bots that the host adds. Their browser remembers it. */

import { getPreference } from "./preferences.js";

/** @returns {NonNullable<import("./wire.js").AddBotCommand["level"]>} */
export const botLevel = () => getPreference("botLevel", "strong");

/** The command. @param {number} table @returns {import("./wire.js").AddBotCommand} */
export const addBot = (table) => ({ type: "add_bot", table, level: botLevel() });
