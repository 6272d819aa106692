/** Looks texts up in the page's catalogue. Without one, they stay English. */

/** A text with a plural is a list, of which Chinese has one entry. @param {string} key */
function translated(key) {
  /** @type {string | string[] | undefined} */
  const found = /** @type {any} */ (window).translations?.[key];
  return Array.isArray(found) ? found[0] : found;
}

/** @type {(text: string) => string} */
export const gettext = (text) => translated(text) || text;

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => translated(`${context}\x04${text}`) || text;

/** @type {(singular: string, plural: string, count: number) => string} */
export const ngettext = (singular, plural, count) =>
  translated(singular) || (count === 1 ? singular : plural);

/**
 * Fill the `%(name)s` gaps of a translated text.
 * @param {string} text
 * @param {object} values
 */
export function format(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_gap, name) => String(Reflect.get(values, name)));
}
