/** What lies on the table: the round, or the seats and the invitation while there is none. */

import { addBot } from "../../lib/bot-level.js";
import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { lazily } from "../../lib/lazy.js";
import { isHost } from "../../lib/members.js";
import { signed } from "../../lib/points.js";
import { invitationElement } from "../../shared/board/invitation.js";
import { queueElement } from "../../shared/board/queue.js";
import { lastScoreElement } from "../../shared/board/real-cards.js";
import { actionOf, hasRound, isUnfolding } from "../../shared/board/scene.js";
import { seatedMembers, waitingTable } from "../../shared/board/seats.js";
import { confirmFirst } from "../../shared/controls/ask.js";
import { actionButton, iconButton, keyedButton, SMALL } from "../../shared/controls/button.js";
import { icon } from "../../shared/controls/icons.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { listText } from "../../shared/room/words.js";

/** @typedef {import("./header.js").Phone} Phone */
/** @typedef {import("../../shared/board/scene.js").Scene} Scene */
/** @typedef {import("../../shared/board/scene.js").RoundScene} RoundScene */

const MOST_NAMED = 8;

/** @param {Phone} phone @param {Scene} scene */
function botOffer({ room }, scene) {
  const label = [
    h("span", { class: "avatar free" }, icon("plus")),
    h("span", null, gettext("Add a bot")),
  ];
  return (
    actionOf(scene, "add_bot") &&
    actionButton("add_bot", label, () => room.send(addBot(scene.table.number)), { class: "offer" })
  );
}

/** @param {Phone} phone @param {Scene} scene */
function personOffer({ panels }, scene) {
  const label = [
    h("span", { class: "avatar free" }, icon("plus")),
    h("span", null, gettext("Add a name")),
  ];
  return (
    actionOf(scene, "add_person") &&
    keyedButton("add_person", label, panels.openAddPerson, { class: "offer" })
  );
}

/** Undo asks first, since a second tap would otherwise take back the round before too. @param {Phone} phone @param {Scene} scene */
function undoButtons({ room }, scene) {
  const { scored, undone, step } = scene.table;
  const undo = () =>
    confirmFirst({
      title: gettext("Take back the last round?"),
      text: (scored?.players ?? [])
        .map(({ name, points }) => `${name} ${signed(points)}`)
        .join(" · "),
      action: gettext("Undo"),
      onConfirm: () => room.send({ type: "undo_round", step }),
    });
  const players = undone?.players ?? [];
  const seated = seatedMembers(scene).map(({ id }) => id);
  const redo = () =>
    room.send({
      type: "score_round",
      step,
      points: Object.fromEntries(players.map(({ member, points }) => [member, points])),
      lead: players.find(({ seat }) => seat === undone?.lead)?.member ?? null,
    });
  return [
    actionOf(scene, "undo_round") && keyedButton("undo", gettext("Undo"), undo, SMALL),
    undone &&
      players.every(({ member }) => seated.includes(member)) &&
      actionOf(scene, "score_round") &&
      actionButton("redo", gettext("Put the undone round back"), redo, SMALL),
  ];
}

/** @param {Scene} scene */
function unseatedElement(scene) {
  const sittingOut = scene.table.members.filter(
    ({ table, bot, presence }) => table === null && !bot && presence !== "gone",
  );
  const names =
    sittingOut.length > 0 &&
    listText(
      sittingOut.map(({ name }) => name),
      MOST_NAMED,
    );
  return h(
    "div",
    null,
    queueElement(scene, MOST_NAMED),
    names && h("p", { class: "muted" }, format(gettext("Sitting out: %(names)s"), { names })),
  );
}

/**
 * Draws a round's result, with the way to its analysis board.
 * @type {(scene: RoundScene, board: import("../../shared/board/game-types.js").Board) => HTMLElement}
 */
function resultElement(scene, board) {
  const { table, round } = scene;
  const result = /** @type {HTMLElement} */ (board.drawRound(scene));
  const href = `/r/${table.code}/rounds/${round.number}/${table.number > 1 ? `?table=${table.number}` : ""}`;
  const verdict = result.querySelector(".verdict");
  verdict?.classList.add("with-analysis");
  verdict?.append(h("a", { ...SMALL, href, "data-key": "analysis" }, gettext("Analysis")));
  return result;
}

/** @type {(phone: Phone, scene: import("../../shared/board/scene.js").RoundScene, board: import("../../shared/board/game-types.js").Board) => HTMLElement | null} */
function lookBackButton({ room }, scene, board) {
  const load = board.lookBack?.(scene);
  // The line about a wait takes the width of the table.
  if (!load || scene.table.wait) return null;
  const open = () => lazily(room, load)(({ openLookBack }) => openLookBack(room, scene));
  return iconButton("history", gettext("Earlier plays"), open, "look-back");
}

/** Before the first deal, the host holds the phone out to be scanned. @param {Scene} scene */
const leadsWithInvitation = (scene) => isHost(scene) && !hasRound(scene) && !scene.table.real_cards;

/**
 * @param {Phone} phone
 * @param {Scene} scene
 * @param {import("../../shared/board/game-types.js").Board} board
 * @returns {import("../../lib/dom.js").Child}
 */
export function stageContent(phone, scene, board) {
  if (hasRound(scene) && isUnfolding(scene))
    return [/** @type {Node} */ (board.drawRound(scene)), lookBackButton(phone, scene, board)];
  const seats = waitingTable(scene, {
    offer: (scene.table.real_cards ? personOffer : botOffer)(phone, scene),
    notes: h(
      "div",
      null,
      lastScoreElement(scene, undoButtons(phone, scene)),
      unseatedElement(scene),
    ),
  });
  const invitation =
    !matchIsOn(scene.table) &&
    invitationElement(
      keyedButton("invite", gettext("Invite friends"), phone.panels.openInvite, SMALL),
      scene.table.title,
    );
  if (hasRound(scene)) {
    const result = !scene.round.void && resultElement(scene, board);
    return [result, seats, !scene.table.practice && invitation];
  }
  return leadsWithInvitation(scene) ? [invitation, seats] : [seats, invitation];
}
