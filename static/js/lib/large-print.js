/** Whether this browser shows large print, which css/large-print.css draws. */

import { getPreference, setPreference } from "./preferences.js";

/** Text and the faces of cards grow by this factor. It must match css/large-print.css. */
const SCALE = 1.5;

export const isLargePrint = () => getPreference("largePrint", false);

/** @param {boolean} on */
export const setLargePrint = (on) => setPreference("largePrint", on);

export const printScale = () => (isLargePrint() ? SCALE : 1);

/** Puts the page into large print, or out of it, as the switch says. */
export const applyLargePrint = () =>
  document.documentElement.classList.toggle("large-print", isLargePrint());
