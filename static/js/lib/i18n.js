/** Django's JavaScript catalogue as a module. Without the catalogue, texts stay English. */

const catalog = () => /** @type {any} */ (window).django;

/** @type {(text: string) => string} */
export const gettext = (text) => catalog()?.gettext(text) ?? text;

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => catalog()?.pgettext(context, text) ?? text;

/** @type {(singular: string, plural: string, count: number) => string} */
export const ngettext = (singular, plural, count) =>
  catalog()?.ngettext(singular, plural, count) ?? (count === 1 ? singular : plural);

/**
 * Fill the `%(name)s` gaps of a translated text.
 * @param {string} text
 * @param {object} values
 */
export function format(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_gap, name) => String(Reflect.get(values, name)));
}
