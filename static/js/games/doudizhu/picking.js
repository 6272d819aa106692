/** What a tap or a swipe is taken to mean, and what the Play button says of a pick. */

import { format, gettext } from "../../lib/i18n.js";
import { known } from "../../lib/known.js";
import { kindName } from "../../shared/board/scene.js";
import { countOf, holds } from "./combinations.js";
import { playText } from "./words.js";

/**
 * @typedef {import("./combinations.js").Combination} Combination
 * @typedef {import("../../lib/wire.js").LastView | null} ToBeat Null unless the player is to answer it.
 */

/** When leading, a swipe over fewer faces than this is taken as it is, and not as a chain. */
const FEWEST_FACES_OF_A_CHAIN = 3;

/** @template T @param {T[]} items @param {(item: T) => number} score */
function best(items, score) {
  const most = Math.max(...items.map(score));
  return items.filter((item) => score(item) === most);
}

/**
 * Prefers plays of the kind that is to be beaten, so a bomb is picked only if there is none.
 * @param {Combination[]} plays
 * @param {ToBeat} toBeat
 */
const likeFirst = (plays, toBeat) => best(plays, (play) => Number(play.kind === toBeat?.kind));

/** @param {Combination} play */
const faceCount = (play) => new Set(play.faces).size;

/**
 * The faces that every fitting play with the tapped one has. So it picks a pair, or the three of a
 * trio, and never chooses a kicker for the player.
 * @param {string} face
 * @param {Combination[]} wanted
 * @param {ToBeat} toBeat
 */
export function meantByTap(face, wanted, toBeat) {
  const using = likeFirst(
    wanted.filter((play) => play.faces.includes(face)),
    toBeat,
  );
  if (!toBeat || using.length === 0) return face;
  const plays = best(using, (play) => countOf(play.faces, face));
  /** @param {string} each */
  const shared = (each) => Math.min(...plays.map((play) => countOf(play.faces, each)));
  return [...new Set(plays[0].faces)].map((each) => each.repeat(shared(each))).join("");
}

/**
 * Returns the swiped faces if they are a play, or else the play that spans most of them.
 * @param {string} faces
 * @param {Combination[]} wanted
 * @param {ToBeat} toBeat
 */
export function meantBySwipe(faces, wanted, toBeat) {
  const within = wanted.filter((play) => holds(faces, play.faces));
  if (within.some((play) => play.faces.length === faces.length)) return faces;
  const fitting = toBeat
    ? likeFirst(within, toBeat)
    : within.filter((play) => faceCount(play) >= FEWEST_FACES_OF_A_CHAIN);
  return best(best(fitting, faceCount), (play) => play.faces.length)[0]?.faces ?? faces;
}

/**
 * @param {import("./types.js").Round} round
 * @param {Combination[]} readings Of the pick.
 * @returns {{text: string, ways: number}} `ways` is in how many ways it can be played now.
 */
export function describePick(round, readings) {
  const playable = readings.filter((reading) => !reading.refusal);
  const ways = playable.length;
  if (ways > 1)
    return { text: format(gettext("%(count)s ways to read it"), { count: ways }), ways };
  if (ways === 1) return { text: playText(round, { cards: [], ...playable[0] }), ways };
  if (readings.length === 0) return { text: gettext("Not a play"), ways };
  if (readings.some(({ refusal }) => refusal === "too_low"))
    return { text: gettext("Too low"), ways };
  const { kind, cards } = known(round.last);
  const text = readings.some((reading) => reading.kind === kind)
    ? format(gettext("Needs %(count)s cards"), { count: cards.length })
    : format(gettext("Needs: %(kind)s"), { kind: kindName(round, kind) });
  return { text, ways };
}
