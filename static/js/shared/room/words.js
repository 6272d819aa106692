/** Tables, places and lists of people in words. */

import { format, gettext } from "../../lib/i18n.js";
import { isInRound } from "./roster.js";

/** @param {number} number */
export const tableName = (number) => format(gettext("Table %(number)s"), { number });

/** @param {import("./roster.js").Line} line */
export function tableState(line) {
  if (line.real_cards) return gettext("Real cards");
  if (isInRound(line)) return format(gettext("Playing round %(number)s"), { number: line.round });
  return line.phase === "done" ? gettext("Between rounds") : gettext("Not started");
}

/**
 * @param {(string | number)[]} items
 * @param {number} [mostNamed] The rest are only counted.
 */
export function listText(items, mostNamed = Infinity) {
  const named = items.length > mostNamed + 1 ? items.slice(0, mostNamed) : items;
  const count = items.length - named.length;
  const list = named.map(String).reduce((one, other) =>
    // Translators: joins the items of a list, such as names.
    format(gettext("%(one)s, %(other)s"), { one, other }),
  );
  return count > 0 ? format(gettext("%(list)s and %(count)s more"), { list, count }) : list;
}

/** Writes a place as an ordinal, such as "5th". @param {number} place */
export function ordinal(place) {
  const ending = place % 100 > 10 && place % 100 < 14 ? 0 : place % 10;
  const special = [null, gettext("%(place)sst"), gettext("%(place)snd"), gettext("%(place)srd")];
  return format(special[ending] ?? gettext("%(place)sth"), { place });
}
