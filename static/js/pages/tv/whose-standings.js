/** Whom the TV's leaderboard lists: the evening's players, or a match's entrants. */

import { gettext } from "../../lib/i18n.js";
import { isAway } from "../../lib/members.js";
import { queueElement } from "../../shared/board/queue.js";
import { averageName } from "../../shared/room/match-time.js";
import { running } from "./match-text.js";
import { entriesOf } from "./story.js";

/** @typedef {import("./standings.js").Standings} Standings */

const QUEUE_NAMES = 2;
const LEADERS = 3;

/** The places when this stage began, if the TV saw that. */
let stageStart = { stage: "", places: new Map() };
/** The places at the last drawing. */
let latest = { stage: "", places: new Map() };

/** @param {import("../../lib/protocol.js").Match} match */
function placesAtStageStart({ number, stage, standings }) {
  const places = new Map(standings.map(({ member, place }) => [member, place]));
  if (latest.stage === `${number}.${stage - 1}`)
    stageStart = { ...latest, stage: `${number}.${stage}` };
  latest = { stage: `${number}.${stage}`, places };
  return stageStart.stage === latest.stage ? stageStart.places : undefined;
}

/**
 * @param {import("../../lib/protocol.js").Roster} roster
 * @param {import("../../shared/board/scene.js").Scene | null} only The table, if it is shown alone.
 * @returns {Standings}
 */
export function standingsOf(roster, only) {
  const match = running(roster.match);
  const here = new Set(roster.members.filter((one) => !isAway(one)).map(({ id }) => id));
  return {
    title: match ? gettext("Match standings") : gettext("Standings"),
    unit: averageName(match) ?? unitOf(match),
    entries: entriesOf(roster),
    isHere: (id) => here.has(id),
    earlierPlaces: match ? placesAtStageStart(match) : undefined,
    leaders: only ? 0 : LEADERS,
    below: only && queueElement(only, QUEUE_NAMES),
  };
}

/** @param {import("../../lib/protocol.js").Match | null} match */
function unitOf(match) {
  if (match?.scoring === "skill") return gettext("Skill (points won)");
  return match?.scoring === "places" ? gettext("Place points") : gettext("Points");
}
