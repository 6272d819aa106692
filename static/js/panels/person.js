/** A member as a line of the scoreboard or of the host's drawer. */

import { avatar } from "../felt/avatar.js";
import { h } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/i18n.js";
import { isAway } from "../lib/members.js";
import { signed, toneOf } from "../lib/points.js";
import { caption } from "./controls.js";

/**
 * @param {import("../net/room.js").Room} room
 * @param {import("../lib/protocol.js").Table} table
 * @param {import("../lib/protocol.js").Member} member
 */
export function person(room, table, member) {
  const { id, wins, voids } = member;
  const tags = [
    id === room.view?.you.member && gettext("You"),
    id === table.host && gettext("Host"),
    member.bot && gettext("Bot"),
    isAway(room, member) && gettext("Away"),
    member.auto && gettext("Auto-play"),
  ];
  const facts = [
    place(table, member),
    format(ngettext("%(count)s win", "%(count)s wins", wins), { count: wins }),
    voids > 0 &&
      format(ngettext("voided %(count)s round", "voided %(count)s rounds", voids), {
        count: voids,
      }),
  ];
  const name = [
    h("bdi", null, member.name),
    ...tags.flatMap((tag) => (tag ? [" ", h("span", { class: "tag" }, tag)] : [])),
  ];
  return [
    avatar(member),
    caption(name, facts.filter(Boolean).join(" · ")),
    h("strong", { class: `person-score ${toneOf(member.score)}` }, signed(member.score)),
  ];
}

/** @type {(table: import("../lib/protocol.js").Table, member: import("../lib/protocol.js").Member) => string} */
function place({ queue }, { id, seat }) {
  if (seat !== null) return format(gettext("Seat %(number)s"), { number: seat + 1 });
  if (!queue.includes(id)) return gettext("Sitting out");
  return format(gettext("No. %(number)s in the queue"), { number: queue.indexOf(id) + 1 });
}
