/** A member as a line of the scoreboard or of the host's drawer. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isAway } from "../../lib/members.js";
import { signed, toneOf } from "../../lib/points.js";
import { caption } from "../controls/controls.js";
import { avatar } from "./avatar.js";

/** @typedef {{host: string, queue: string[], number: number | null}} Seating `number` names their table, if there are several. */

/**
 * @param {import("../../net/room.js").Room} room
 * @param {Seating} table
 * @param {import("./roster.js").Person} member
 */
export function person(room, table, member) {
  const { id, wins, voids } = member;
  const tags = [
    id === room.view?.you.member && gettext("You"),
    id === table.host && gettext("Host"),
    member.bot && gettext("Bot"),
    isAway(member) && gettext("Away"),
    member.auto && gettext("Auto-play"),
    member.muted === true && gettext("Muted"),
  ];
  const facts = [
    place(table, member),
    winsText(wins),
    voids > 0 &&
      format(ngettext("voided %(count)s round", "voided %(count)s rounds", voids), {
        count: voids,
      }),
  ];
  return line(member, tags, facts);
}

/** @param {import("../../lib/protocol.js").Former} former */
export const formerPerson = (former) =>
  line(
    former,
    [],
    [
      former.presence === "removed" ? gettext("Removed") : gettext("Left the room"),
      winsText(former.wins),
    ],
  );

/** @param {number} count */
const winsText = (count) => format(ngettext("%(count)s win", "%(count)s wins", count), { count });

/** @type {(who: import("../../lib/protocol.js").Former, tags: (string | false)[], facts: (string | false)[]) => HTMLElement[]} */
function line(who, tags, facts) {
  const name = [
    h("bdi", null, who.name),
    ...tags.flatMap((tag) => (tag ? [" ", h("span", { class: "tag" }, tag)] : [])),
  ];
  return [
    avatar(who),
    caption(name, facts.filter(Boolean).join(" · ")),
    h("strong", { class: `person-score ${toneOf(who.score)}` }, signed(who.score)),
  ];
}

/** @type {(table: Seating, member: import("./roster.js").Person) => string | false} */
function place({ queue, number }, { id, seat, presence }) {
  if (number !== null) {
    const text =
      seat === null ? gettext("In the queue of table %(number)s") : gettext("Table %(number)s");
    return format(text, { number });
  }
  if (seat !== null) return format(gettext("Seat %(number)s"), { number: seat + 1 });
  if (!queue.includes(id)) return presence !== "gone" && gettext("Sitting out");
  return format(gettext("No. %(number)s in the queue"), { number: queue.indexOf(id) + 1 });
}
