/** What lies on the table: the round, or the seats and the invitation while there is none. */

import { button, SMALL } from "../felt/button.js";
import { queueElement, voidElement } from "../felt/ending.js";
import { icon } from "../felt/icons.js";
import { invitationElement } from "../felt/invitation.js";
import { actionOf, hasRound, inPlay } from "../felt/scene.js";
import { chairsElement, seatsTakenText } from "../felt/seats.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @typedef {import("./header.js").Phone} Phone */
/** @typedef {import("../felt/scene.js").Scene} Scene */

/** @param {Phone} phone @param {Scene} scene */
function botOffer({ room }, scene) {
  const label = [
    h("span", { class: "avatar free" }, icon("plus")),
    h("span", null, gettext("Add a bot")),
  ];
  return (
    actionOf(scene, "add_bot") &&
    button("add_bot", label, () => room.send({ type: "add_bot" }), { class: "offer" })
  );
}

/** @param {Phone} phone @param {Scene} scene */
function waitingTable(phone, scene) {
  const resting = scene.table.members.filter(
    ({ id, seat, bot }) => seat === null && !bot && !scene.table.queue.includes(id),
  );
  return h(
    "div",
    { class: "felt waiting" },
    scene.round?.void
      ? voidElement()
      : h("h2", null, scene.round ? gettext("Next round") : gettext("Take a seat")),
    h("p", { class: "muted" }, seatsTakenText(scene)),
    chairsElement(scene, botOffer(phone, scene)),
    queueElement(scene),
    resting.length > 0 &&
      h(
        "p",
        { class: "muted" },
        gettext("Sitting out"),
        ": ",
        resting.map(({ name }) => name).join(" · "),
      ),
  );
}

/**
 * @param {Phone} phone
 * @param {Scene} scene
 * @param {import("../games/index.js").Board} board
 * @returns {import("../lib/dom.js").Child}
 */
export function stageContent(phone, scene, board) {
  if (hasRound(scene) && (inPlay(scene) || scene.unrevealed > 0)) return board.drawRound(scene);
  return [
    hasRound(scene) && !scene.round.void && /** @type {Node} */ (board.drawRound(scene)),
    waitingTable(phone, scene),
    invitationElement(button("invite", gettext("Invite friends"), phone.panels.openInvite, SMALL)),
  ];
}
