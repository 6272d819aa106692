/** The room's announcements in words. */

import { format, gettext } from "../lib/i18n.js";
import { games } from "../lib/page.js";
import { rulesInForce } from "../lib/rules-text.js";
import { settingsInForce } from "./settings-text.js";

/**
 * @typedef {import("../lib/protocol.js").Notice} Notice
 * @typedef {import("../lib/protocol.js").Table} Table
 */

/** @param {{label: string, value: string}[]} changes */
const listed = (changes) =>
  changes.map((change) => format(gettext("%(label)s: %(value)s"), change)).join(" · ");

/**
 * @param {Notice} notice
 * @param {Table} table
 * @returns {string} Empty for a notice that this page does not know.
 */
function noticeText(notice, table) {
  const { type, by, name, value } = notice;
  /** @type {Record<string, () => unknown>} */
  const details = {
    game: () => games[value]?.label,
    rules: () => listed(rulesInForce(gameWith(Object.keys(value), table.game), value)),
    settings: () => listed(settingsInForce(value)),
  };
  return format(template(notice) ?? "", { by, name, value: details[type]?.() ?? value });
}

/** An old notice may be about the game before this one. @type {(keys: string[], now: string) => string} */
const gameWith = (keys, now) =>
  [now, ...Object.keys(games)].find((game) =>
    games[game].options.some((option) => keys.includes(option.key)),
  ) ?? now;

/** @type {(notice: Notice) => string | undefined} */
function template({ type, by, name, value }) {
  const byAnother = by && by !== name;
  return {
    void: by ? gettext("%(by)s voided round %(value)s") : gettext("Round %(value)s is void"),
    redeal: gettext("Everyone passed, so the cards are dealt again"),
    game: gettext("%(by)s changed the game to %(value)s"),
    rules: gettext("%(by)s changed the rules. %(value)s"),
    settings: gettext("%(by)s changed the settings. %(value)s"),
    pause: value ? gettext("%(by)s paused the game") : gettext("%(by)s resumed the game"),
    lock: value ? gettext("%(by)s locked the room") : gettext("%(by)s unlocked the room"),
    podium: value ? gettext("%(by)s put up the podium") : gettext("%(by)s took down the podium"),
    add_bot: gettext("%(by)s added a bot: %(name)s"),
    remove: gettext("%(by)s removed %(name)s"),
    leave: gettext("%(name)s left the room"),
    seat_member: value ? gettext("%(by)s seated %(name)s") : gettext("%(by)s sat %(name)s out"),
    hand_over: gettext("%(by)s made %(name)s the host"),
    claim_host: gettext("%(by)s is the host now"),
    set_score: gettext("%(by)s set the score of %(name)s to %(value)s"),
    reset_scores: gettext("%(by)s started the scores afresh"),
    auto: !value
      ? gettext("%(name)s is off auto-play")
      : byAnother
        ? gettext("%(by)s put %(name)s on auto-play")
        : gettext("%(name)s is on auto-play"),
    approve_seat: gettext("%(by)s let %(name)s move to another browser"),
    seat_moved: gettext("%(name)s moved to another browser"),
    rotation: gettext("%(name)s takes the seat of %(by)s"),
    restored: gettext("The room was restored from a backup"),
  }[type];
}

/**
 * Call `handler` with the text of each notice that comes while the page is open.
 * @param {import("../net/room.js").Room} room
 * @param {(text: string) => void} handler
 */
export function onNotice(room, handler) {
  // A restore uses ids again, so the time is part of the key.
  /** @type {string[] | undefined} */
  let told;
  /** @param {Notice} notice */
  const key = (notice) => `${notice.id}@${notice.at}`;
  room.on("view", ({ table }) => {
    const news = table.notices.filter((notice) => told && !told.includes(key(notice)));
    told = table.notices.map(key);
    for (const notice of news) {
      const text = noticeText(notice, table);
      if (text) handler(text);
    }
  });
}
