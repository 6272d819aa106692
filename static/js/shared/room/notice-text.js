/** The room's announcements in words. */

import { format, gettext } from "../../lib/i18n.js";
import { games } from "../../lib/page.js";
import { rulesInForce } from "../../lib/rules-text.js";
import { matchIsOn } from "./match-state.js";
import { inSeconds, settingsInForce } from "./settings-text.js";

/**
 * @typedef {import("../../lib/protocol.js").Notice} Notice
 * @typedef {import("../../lib/protocol.js").Table} Table
 */

const JUST_NOW_MS = 1000;

/** @param {{label: string, value: string}[]} changes */
const listed = (changes) =>
  changes.map((change) => format(gettext("%(label)s: %(value)s"), change)).join(" · ");

/**
 * @param {Notice} notice
 * @param {Table} table
 * @returns {string} Empty for a notice that this page does not know.
 */
function noticeText(notice, table) {
  const { type, value } = notice;
  const changes = /** @type {import("../../lib/protocol.js").Rules} */ (value);
  /** @type {Record<string, () => unknown>} */
  const details = {
    game: () => games[String(value)]?.label,
    rules: () => listed(rulesInForce(gameWith(Object.keys(changes), table.game), changes)),
    settings: () => listed(settingsInForce(changes)),
    set_clock: () => inSeconds(Number(value)),
  };
  return format(template(notice, table) ?? "", { ...notice, value: details[type]?.() ?? value });
}

/**
 * Finds the game that has these rules, since an old notice may be about an earlier game.
 * @type {(keys: string[], now: string) => string}
 */
const gameWith = (keys, now) =>
  [now, ...Object.keys(games)].find((game) =>
    games[game].options.some((option) => keys.includes(option.key)),
  ) ?? now;

/** @type {(notice: Notice, table: Table) => string | undefined} */
function template({ type, by, name, value, table }, { tables, match }) {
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
    readmit: gettext("%(by)s let %(name)s back in"),
    gone: gettext("%(name)s has been away for ten minutes, and gave up their place"),
    leave: gettext("%(name)s left the room"),
    seat_member: !value
      ? gettext("%(by)s sat %(name)s out")
      : tables > 1
        ? gettext("%(by)s sent %(name)s to table %(value)s")
        : gettext("%(by)s seated %(name)s"),
    seat_everyone: gettext("%(by)s found everyone a seat"),
    add_table: gettext("%(by)s opened table %(value)s"),
    close_table: gettext("%(by)s closed table %(value)s"),
    set_title: value
      ? gettext("%(by)s named the room “%(value)s”")
      : gettext("%(by)s took the room's title away"),
    start_match:
      match?.state === "waiting"
        ? gettext("%(by)s called a match. It begins after the rounds in play.")
        : gettext("%(by)s started a match"),
    end_match: by
      ? gettext("%(by)s ended the match")
      : value
        ? gettext("The match's time has run out")
        : gettext("Too few are left for the match"),
    last_deal: gettext("Last deal! Turns are 20 seconds at most"),
    time_up: gettext("Time is up. Bots play this deal out, and it counts"),
    real_cards: value
      ? gettext("%(by)s changed this table to real cards")
      : gettext("%(by)s changed this table to cards on phones"),
    add_person: gettext("%(by)s added %(name)s, who plays with real cards"),
    score_round: table
      ? gettext("%(by)s scored a round at table %(table)s")
      : gettext("%(by)s scored a round"),
    undo_round: table
      ? gettext("%(by)s took back a round at table %(table)s")
      : gettext("%(by)s took back a round"),
    mute: value ? gettext("%(by)s muted %(name)s") : gettext("%(by)s unmuted %(name)s"),
    large_print: value
      ? gettext("%(by)s switched large print on for %(name)s")
      : gettext("%(by)s switched large print off for %(name)s"),
    set_clock: value
      ? gettext("%(by)s gave %(name)s %(value)s for a turn")
      : value === 0
        ? gettext("%(by)s let %(name)s play with no clock")
        : gettext("%(by)s put %(name)s back on the room's clock"),
    return: gettext("%(name)s came back with their PIN"),
    hand_over: gettext("%(by)s made %(name)s the host"),
    claim_host: gettext("%(by)s is the host now"),
    set_score: matchIsOn({ match })
      ? gettext("%(by)s set the evening's score of %(name)s to %(value)s. The match is unchanged.")
      : gettext("%(by)s set the score of %(name)s to %(value)s"),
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
 * @param {import("../../net/room.js").Room} room
 * @param {(text: string) => void} handler
 */
export function onNotice(room, handler) {
  // A restore uses ids again, so the time is part of the key.
  /** @type {string[] | undefined} */
  let told;
  let shownTable = 0;
  /** @param {Notice} notice */
  const key = (notice) => `${notice.id}@${notice.at}`;
  room.on("view", ({ table, you, now }) => {
    // Notices that a table had before this page came to it are not shown.
    const since = table.number === shownTable ? 0 : now - JUST_NOW_MS;
    const news = table.notices.filter((one) => told && !told.includes(key(one)) && one.at > since);
    shownTable = table.number;
    told = table.notices.map(key);
    for (const notice of news) {
      const text = noticeText(notice, table);
      // News of another table is for the host alone.
      if (text && (!notice.table || you.member === table.host)) handler(text);
    }
  });
}
