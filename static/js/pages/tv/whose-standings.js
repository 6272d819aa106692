/** Whom the TV's leaderboard lists: the one table, the whole room, or a match's entrants. */

import { gettext } from "../../lib/i18n.js";
import { isAway } from "../../lib/members.js";
import { leaderboard, matchLeaderboard } from "../../shared/board/leaderboard.js";
import { queueElement } from "../../shared/board/queue.js";
import { running } from "./match-text.js";

/** @typedef {import("./standings.js").Standings} Standings */

const QUEUE_NAMES = 2;
const LEADERS = 3;

/** The places when this stage began, if the TV saw that. */
let stageStart = { stage: "", places: new Map() };
/** The places at the last drawing. */
let latest = { stage: "", places: new Map() };

/** @type {(roster: import("../../lib/protocol.js").Roster) => (id: string) => boolean} */
const hereIn =
  ({ members }) =>
  (id) =>
    members.some((member) => member.id === id && !isAway(member));

/** @param {import("../../lib/protocol.js").Roster} roster @param {import("../../shared/board/scene.js").Scene} scene @returns {Standings} */
export function tableStandings(roster, scene) {
  return {
    title: gettext("Standings"),
    entries: leaderboard(roster),
    isHere: hereIn(roster),
    below: queueElement(scene, QUEUE_NAMES),
  };
}

/** @param {import("../../lib/protocol.js").Match} match */
function placesAtStageStart({ number, stage, standings }) {
  const places = new Map(standings.map(({ member, place }) => [member, place]));
  if (latest.stage === `${number}.${stage - 1}`)
    stageStart = { ...latest, stage: `${number}.${stage}` };
  latest = { stage: `${number}.${stage}`, places };
  return stageStart.stage === latest.stage ? stageStart.places : undefined;
}

/** @param {import("../../lib/protocol.js").Roster} roster @returns {Standings} */
export function roomStandings(roster) {
  const shared = { isHere: hereIn(roster), leaders: LEADERS };
  const match = running(roster.match);
  if (match) {
    const [entries, earlierPlaces] = [matchLeaderboard(roster), placesAtStageStart(match)];
    const title =
      match.scoring === "skill" ? gettext("Skill (points won)") : gettext("Match standings");
    return { ...shared, title, entries, earlierPlaces };
  }
  return { ...shared, title: gettext("Standings"), entries: leaderboard(roster) };
}
