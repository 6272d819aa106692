/** A person as a line of a scoreboard: their picture, name, a few facts and their points. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isAway } from "../../lib/members.js";
import { signed, toneOf } from "../../lib/points.js";
import { caption } from "../controls/controls.js";
import { avatar } from "./avatar.js";
import { lineOf } from "./roster.js";

/** @typedef {import("./roster.js").Roster} Roster */
/** @typedef {string | false | undefined} Words */

/**
 * @param {import("./avatar.js").Person} who
 * @param {{tags?: Words[], facts: Words[], score?: number, written?: (score: number) => string}} parts
 */
export function personLine(who, { tags = [], facts, score, written = signed }) {
  const name = [
    h("bdi", null, who.name),
    ...tags.flatMap((tag) => (tag ? [" ", h("span", { class: "tag" }, tag)] : [])),
  ];
  const points = score === undefined ? "–" : written(score);
  return [
    avatar(who),
    caption(name, facts.filter(Boolean).join(" · ")),
    h("strong", { class: `person-score ${toneOf(score ?? 0)}` }, points),
  ];
}

/**
 * Draws tonight's line for a member, or for someone who has left with points.
 * @param {import("../../net/room.js").Room} room
 * @param {Roster} roster
 * @param {import("./roster.js").Person | Roster["former"][0]} member
 */
export function scorerLine(room, roster, member) {
  const { id, score } = member;
  const count = member.wins;
  const wins = format(ngettext("%(count)s win", "%(count)s wins", count), { count });
  if (!("seat" in member)) {
    const gone = member.presence === "removed" ? gettext("Removed") : gettext("Left the room");
    return personLine(member, { facts: [gone, wins], score });
  }
  const tags = [
    id === room.view?.you.member && gettext("You"),
    id === roster.host && gettext("Host"),
    member.bot && gettext("Bot"),
    isAway(member) && gettext("Away"),
    member.auto && gettext("Auto-play"),
    member.muted === true && gettext("Muted"),
  ];
  const voided = ngettext("voided %(count)s round", "voided %(count)s rounds", member.voids);
  const voids = member.voids > 0 && format(voided, { count: member.voids });
  return personLine(member, { tags, facts: [whereText(roster, member), wins, voids], score });
}

/** @type {(roster: Roster, member: import("./roster.js").Person) => Words} */
function whereText(roster, { id, table, seat, presence }) {
  if (roster.tables.length > 1 && table !== null) {
    const text =
      seat === null ? gettext("In the queue of table %(number)s") : gettext("Table %(number)s");
    return format(text, { number: table });
  }
  if (seat !== null) return format(gettext("Seat %(number)s"), { number: seat + 1 });
  const number = (lineOf(roster, table)?.queue ?? []).indexOf(id) + 1;
  if (number > 0) return format(gettext("No. %(number)s in the queue"), { number });
  return presence !== "gone" && gettext("Sitting out");
}
