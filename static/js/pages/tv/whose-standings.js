/** Whom the TV's leaderboard lists: the one table, the whole room, or a match's entrants. */

import { gettext } from "../../lib/i18n.js";
import { isAway, memberOf } from "../../lib/members.js";
import { hasScored, leaderboard, matchLeaderboard } from "../../shared/board/leaderboard.js";
import { queueElement } from "../../shared/board/queue.js";
import { running } from "./match-text.js";

/** @typedef {import("./standings.js").Standings} Standings */

const QUEUE_NAMES = 2;
const LEADERS = 3;

/** The places when this stage began, if the TV saw that. */
let stageStart = { stage: "", places: new Map() };
/** The places at the last drawing. */
let latest = { stage: "", places: new Map() };

/** @param {import("../../lib/protocol.js").Roster} roster @param {import("../../shared/board/scene.js").Scene} scene @returns {Standings} */
export function tableStandings(roster, scene) {
  return {
    title: gettext("Standings"),
    entries: leaderboard(roster, () => true, scene),
    isHere(id) {
      const member = memberOf(scene, id);
      return member !== undefined && (member.no_phone || !isAway(scene, member));
    },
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

/** @param {import("../../lib/protocol.js").Roster} roster @param {string[]} online @returns {Standings} */
export function roomStandings(roster, online) {
  const neverAway = roster.members.filter(({ bot, no_phone }) => bot || no_phone);
  const here = new Set([...online, ...neverAway.map(({ id }) => id)]);
  const shared = { isHere: (/** @type {string} */ id) => here.has(id), leaders: LEADERS };
  const match = running(roster.match);
  if (match) {
    const [entries, earlierPlaces] = [matchLeaderboard(roster), placesAtStageStart(match)];
    return { ...shared, title: gettext("Match standings"), entries, earlierPlaces };
  }
  // A host who only organises, and a member who has not come tonight, are not in the running.
  const entries = leaderboard(roster, (person) => Boolean(person.table) || hasScored(person));
  return { ...shared, title: gettext("Standings"), entries };
}
