/** The viewer's own buttons, status line and name, apart from what the game puts there. */

import { watcherStatus, watchersButton } from "../../features/talk/watching.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { isHost, maySitDown, memberOf } from "../../lib/members.js";
import { scoreElement } from "../../shared/board/people.js";
import { actionOf, hasRound, inPlay } from "../../shared/board/scene.js";
import { seatedMembers } from "../../shared/board/seats.js";
import { dealsByHand } from "../../shared/board/wait.js";
import {
  actionButton,
  iconButton,
  PRIMARY,
  SECONDARY,
  SMALL,
} from "../../shared/controls/button.js";
import { avatar } from "../../shared/room/avatar.js";
import { hasPlayedStage } from "../../shared/room/match-state.js";
import { nameElement } from "../../shared/room/name.js";

/** @typedef {import("./header.js").Phone} Phone */
/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

/** @param {Phone} phone @param {Scene} scene */
export function roomButtons({ room, panels, party }, scene) {
  const member = memberOf(scene, scene.you.member);
  // With several tables, the server looks for a seat at any of them.
  const full = scene.table.tables === 1 && seatedMembers(scene).length >= scene.table.seats;
  /** @type {(command: import("../../lib/protocol.js").Command, label: string, look: {class: string}) => HTMLElement | undefined} */
  const command = (sent, label, look) =>
    actionOf(scene, sent.type) && actionButton(sent.type, label, () => room.send(sent), look);
  return [
    member?.auto &&
      command({ type: "auto", on: false }, gettext("On auto: tap to take over"), PRIMARY),
    ...(party?.buttons(scene) ?? []),
    maySitDown(scene) &&
      actionButton(
        "sit",
        full ? gettext("Join the queue") : gettext("Sit down"),
        panels.openJoin,
        isHost(scene) || scene.you.request ? SECONDARY : PRIMARY,
      ),
    actionOf(scene, "score_round") &&
      actionButton("score", gettext("Score a round"), panels.openScorepad, PRIMARY),
    scene.table.paused && command({ type: "pause", on: false }, gettext("Resume"), PRIMARY),
    isShortOfPlayers(scene) &&
      party &&
      actionOf(scene, "sit")?.choices &&
      actionButton("tables", gettext("Join another table"), panels.openTables, SECONDARY),
    // This waits until the ending is shown, or a double tap on the last move would deal again.
    scene.unrevealed === 0 &&
      (dealsByHand(scene)
        ? command({ type: "deal" }, gettext("Deal"), PRIMARY)
        : readyButton(room, scene)),
  ];
}

/**
 * Draws the one thing to do under the podium. A match's podium goes up by itself and stops the
 * dealing, so there the host's step is to go on.
 * @param {Phone} phone
 * @param {Scene} scene
 */
export function podiumStep({ room, panels }, scene) {
  if (!isHost(scene) || !scene.table.match?.on_podium) {
    return actionButton("picture", gettext("Make a picture"), panels.openPicture, PRIMARY);
  }
  const playOn = () =>
    room.send(actionOf(scene, "deal") ? { type: "deal" } : { type: "podium", on: false });
  return actionButton("play-on", gettext("Play on"), playOn, PRIMARY);
}

/** @param {Scene} scene */
const isShortOfPlayers = ({ table }) => table.wait?.awaited === "players";

/** Under the podium nothing is dealt until the host goes on. @type {(room: Phone["room"], scene: Scene) => HTMLElement | undefined} */
function readyButton(room, scene) {
  const member = memberOf(scene, scene.you.member);
  if (!member || member.auto || scene.table.podium) return undefined;
  if (scene.table.wait?.awaited === "match") return undefined;
  if (hasPlayedStage(scene.table) && scene.table.match?.state === "playing") return undefined;
  if (member.ready && !inPlay(scene)) {
    const takeBack = () => room.send({ type: "ready", on: false });
    return actionButton("not-ready", gettext("Not ready"), takeBack, SECONDARY);
  }
  return (
    actionOf(scene, "ready") &&
    actionButton("ready", gettext("I'm ready"), () => room.send({ type: "ready" }), PRIMARY)
  );
}

/** @param {Scene} scene @returns {string | null} */
function statusOf(scene) {
  const { table, you, me } = scene;
  const member = memberOf(scene, you.member);
  if (!member) return actionOf(scene, "sit") ? null : gettext("You are watching.");
  const place = table.queue.indexOf(member.id) + 1;
  const { entering, leaving } = table.next;
  if (entering.includes(member.id)) return gettext("You're next: you play the coming round.");
  if (place > 0) return format(gettext("You are number %(place)s in the queue."), { place });
  if (member.seat === null) return null;
  if (inPlay(scene) && (!me || me.left)) return gettext("You will be dealt in next round.");
  if (inPlay(scene) || table.podium) return null;
  return leaving.includes(member.id) ? gettext("Your seat goes to the queue next round.") : null;
}

/**
 * Draws a line about the viewer's situation, when that is not plain from their cards.
 * @param {Phone} phone
 * @param {Scene} scene
 */
export function statusLine({ party }, scene) {
  const text = watcherStatus(scene) ?? party?.status(scene) ?? statusOf(scene);
  const skill = party?.skillText(scene);
  return [
    skill && h("p", { class: "status-line skill-line", "data-key": "skill" }, skill),
    text && h("p", { class: "status-line" }, text),
  ];
}

/**
 * @param {Phone} phone
 * @param {Scene} scene
 * @param {import("../../shared/board/game-types.js").Board} board
 * @param {import("../../lib/dom.js").Child} tools The game's own.
 */
export function ownBar({ room, panels }, scene, board, tools) {
  if (!scene.you.member) return null;
  // For someone who watches a hand, this is that hand's player.
  const member = memberOf(scene, scene.me?.member ?? scene.you.member);
  const watchers = watchersButton({ room, panels }, scene);
  const hat = hasRound(scene) && scene.me ? board.hatOf(scene, scene.me) : null;
  const mayGoOnAuto =
    inPlay(scene) &&
    scene.me &&
    !scene.you.watching &&
    !member?.auto &&
    !scene.table.practice &&
    actionOf(scene, "auto");
  return [
    h(
      "div",
      { class: "player-label", "data-person": member?.id },
      member && [
        avatar(member, hat),
        h("div", { class: "player-label-text" }, nameElement(member), scoreElement(scene, member)),
      ],
    ),
    h(
      "div",
      { class: "tools" },
      tools,
      // There is room for one of them, and the menu has auto-play too.
      watchers ||
        (mayGoOnAuto &&
          actionButton(
            "auto",
            gettext("Auto"),
            () => room.send({ type: "auto", on: true }),
            SMALL,
          )),
      iconButton("emote", gettext("Say something"), panels.openTalk),
    ),
  ];
}
