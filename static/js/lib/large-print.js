/** Large print: a class on the page's root, which css/large-print.css acts on. */

import { getPreference, onPreference } from "./preferences.js";

/** Text and the faces of cards grow by this factor. It must match css/large-print.css. */
const SCALE = 1.5;

const isOn = () => getPreference("largePrint", false);

export const printScale = () => (isOn() ? SCALE : 1);

/** @param {() => void} redraw */
export function followLargePrint(redraw) {
  const apply = () => document.documentElement.classList.toggle("large-print", isOn());
  apply();
  onPreference("largePrint", () => {
    apply();
    redraw();
  });
}
