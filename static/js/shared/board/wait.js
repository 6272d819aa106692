/** What a table is waiting for, in words. The server has worked it out, and says until when. */

import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isHost, memberOf } from "../../lib/members.js";
import { matchIsOn } from "../room/match-state.js";
import { listText } from "../room/words.js";

/** More people than this are counted, since their seats show who they are. */
const MOST_NAMED = 2;

/**
 * Whether the viewer has Deal in place of Ready. A match deals by itself, so its host says ready
 * like everyone else.
 * @param {Pick<import("./scene.js").Scene, "table" | "you">} scene
 */
export const dealsByHand = (scene) => isHost(scene) && !matchIsOn(scene.table);

/**
 * @param {Pick<import("./scene.js").Scene, "table" | "you">} scene
 * @param {{countsPeople?: boolean}} [options] Where there is no room for their names.
 * @returns {string | null} Null in a round that goes on, where the game says whose turn it is.
 */
export function waitText(scene, { countsPeople = false } = {}) {
  const { wait, match } = scene.table;
  if (!wait) return null;
  const [me, deals] = [scene.you.member, dealsByHand(scene)];
  const isMe = wait.whom.length === 1 && wait.whom[0] === me;
  // Whoever has no Ready button is not told that the table waits for it.
  const awaited = wait.whom.filter((id) => !deals || id !== me);
  const people = awaited.flatMap((id) => memberOf(scene, id)?.name ?? []);
  const count = people.length;
  const areNamed = count > 0 && count <= MOST_NAMED && !countsPeople;
  const names = areNamed
    ? listText(people)
    : format(ngettext("%(count)s player", "%(count)s players", count), { count });
  // "Waiting for 10 players" would read as if ten had yet to arrive.
  const forReady = isMe
    ? gettext("Waiting for you")
    : areNamed
      ? gettext("Waiting for %(names)s")
      : count > 0
        ? gettext("%(count)s not ready yet")
        : gettext("Waiting for players to come back");
  const forDeal = isMe
    ? deals
      ? gettext("The others are ready")
      : gettext("Dealing soon. Are you ready?")
    : count > 0
      ? gettext("Dealing soon. Waiting for %(names)s")
      : gettext("Dealing soon");
  const template = {
    move: null,
    void: null,
    return: gettext("Void unless the players come back"),
    pause: gettext("Paused by the host"),
    podium: gettext("The podium comes next"),
    match: gettext("The match begins when every table has finished"),
    stage:
      wait.until === null
        ? gettext("Waiting for the other tables")
        : gettext("Stage %(stage)s begins soon"),
    break: forDeal,
    players: gettext("Waiting for more players"),
    seat: gettext("The queue gets a seat unless the table deals"),
    ready: wait.until === null ? forReady : forDeal,
    score: gettext("Waiting for the round's points"),
  }[wait.awaited];
  return template && format(template, { names, count, stage: (match?.stage ?? 0) + 1 });
}
