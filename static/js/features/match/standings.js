/** A match's standings, for the scores sheet. */

import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { plain, shownPoints, signed } from "../../lib/points.js";
import { averageName } from "../../shared/room/match-time.js";
import { personLine } from "../../shared/room/person.js";
import { lengthText } from "./lengths.js";

/**
 * @param {import("../../shared/room/roster.js").Roster} roster
 * @param {import("../../lib/protocol.js").Match} match
 * @param {string | null} you
 */
export function matchStandings({ members, former }, match, you) {
  const written = match.scoring === "places" ? plain : signed;
  const people = new Map([...members, ...former].map((one) => [one.id, one]));
  const seating = match.next_seating;

  /** @param {import("../../lib/protocol.js").Standing} standing */
  function line({ member, name, place, points, deals, wins, final, won, average }) {
    const next = seating.find(({ members }) => members.includes(member));
    const facts = [
      typeof average === "number" &&
        format(gettext("%(points)s in all"), { points: signed(points) }),
      typeof won === "number" && format(gettext("%(points)s in points"), { points: signed(won) }),
      typeof final === "number" &&
        format(gettext("%(points)s in the final"), { points: signed(final) }),
      format(ngettext("won %(wins)s of %(deals)s deal", "won %(wins)s of %(deals)s deals", deals), {
        wins,
        deals,
      }),
      match.draw?.through.includes(member) && gettext("won the draw for the final"),
      match.draw?.out.includes(member) && gettext("lost the draw for the final"),
      next && seating.length > 1 && format(gettext("next at table %(table)s"), next),
    ];
    const tags = [member === you && gettext("You")];
    const score = shownPoints({ average }, points);
    return h(
      "li",
      { "data-key": member, class: member === you ? "own-line" : null },
      h("b", { class: "place-number" }, place ?? "–"),
      personLine({ ...people.get(member), id: member, name }, { tags, facts, score, written }),
    );
  }

  const rule = {
    points: gettext("By points"),
    places: gettext("By places"),
    skill: gettext("By skill"),
  }[match.scoring];
  return [
    h("p", { class: "muted" }, `${lengthText(match)} · ${averageName(match) ?? rule}`),
    h("ol", { class: "list people match-standings" }, match.standings.map(line)),
  ];
}
