/** The languages that pages come in. */

import { postForm } from "./forms.js";

export const LANGUAGES = [
  { value: "zh-hans", label: "简体中文" },
  { value: "en", label: "English" },
];

/** Loads the page again in that language. @param {string} language */
export const setLanguage = (language) =>
  postForm("/language/", { language, next: location.pathname });
