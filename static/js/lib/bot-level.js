/** The level of the bots that the host adds. Their browser remembers it. */

import { getPreference } from "./preferences.js";

/** @returns {string} */
export const botLevel = () => getPreference("botLevel", "strong");

/** The command. @param {number} table */
export const addBot = (table) => ({ type: "add_bot", table, level: botLevel() });
