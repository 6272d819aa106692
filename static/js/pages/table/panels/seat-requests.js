/** "This is me", as the asker, the host and the seat's owner each see it. */

import { h } from "../../../lib/dom.js";
import { format, gettext } from "../../../lib/i18n.js";
import { isHost } from "../../../lib/members.js";
import { askForText } from "../../../shared/controls/ask.js";
import { button } from "../../../shared/controls/button.js";
import { strip } from "../../../shared/controls/strip.js";

/**
 * @typedef {import("../../../net/room.js").Room} Room
 * @typedef {import("../../../lib/protocol.js").View} View
 * @typedef {import("../../../lib/protocol.js").SeatRequest} SeatRequest
 */

/**
 * Draws a strip for each seat that this person has asked for, or may approve a request for.
 * @type {(room: Room, view: View) => HTMLElement[]}
 */
export function requestStrips(room, view) {
  const { table, you } = view;
  const own = table.requests.find(({ id }) => id === you.request);
  if (own) return [askerStrip(room, view, own)];
  const toAnswer = table.requests.filter(
    ({ member, approved }) => member === you.member || (isHost(view) && !approved),
  );
  return [...new Set(toAnswer.map(({ member }) => member))].map((id) =>
    answerStrip(
      room,
      view,
      toAnswer.filter(({ member }) => member === id),
    ),
  );
}

/**
 * Shows the host the approved requests whose seats have not moved yet.
 * @type {(room: Room, view: View) => HTMLElement[]}
 */
export const approvalStrips = (room, { table, you }) =>
  table.requests
    .filter(({ member, approved }) => approved && member !== you.member)
    .map((request) =>
      strip(
        request.id,
        format(gettext("%(name)s moves to the new browser when this round ends."), request),
        room.can("refuse_seat") &&
          button(gettext("Take it back"), () => refuse(room, [request]), "small"),
      ),
    );

/**
 * Explains how a host gets their seat back when their old browser no longer works.
 * @param {View["table"]} table
 */
const hostsWayBack = ({ members, host }) =>
  members.some(({ id, bot }) => !bot && id !== host)
    ? gettext(
        "Allow this in your old browser. If you cannot, a friend can take over as host after a minute and allow it. Your code:",
      )
    : gettext(
        "Allow this in your old browser, or run “paizhuo host %(room)s” on the server. Your code:",
      );

/** @type {(room: Room, view: View, request: SeatRequest) => HTMLElement} */
function askerStrip(room, { table, you }, { id, member, name, approved }) {
  const text = approved
    ? gettext("The host agreed. You are %(name)s again when this round ends.")
    : member === table.host
      ? hostsWayBack(table)
      : gettext("Waiting for the host to confirm that you are %(name)s. Show them this code:");
  return strip(
    id,
    [
      format(text, { name, room: table.code }),
      " ",
      !approved && h("b", { class: "request-code" }, you.request_code),
    ],
    room.can("withdraw_request") &&
      button(gettext("Cancel"), () => room.send({ type: "withdraw_request" }), "small"),
  );
}

/** @type {(room: Room, view: View, requests: SeatRequest[]) => HTMLElement} All are for one seat. */
function answerStrip(room, view, requests) {
  const [{ member, name }] = requests;
  const count = requests.length;
  const own = member === view.you.member;
  const claim = own
    ? gettext("Another browser is asking for your seat.")
    : count === 1
      ? gettext("A new browser says it is %(name)s. Is that true?")
      : gettext("%(count)s new browsers say they are %(name)s. Is one of them?");
  const connected = !own && requests.some(({ presence }) => presence === "here");
  return strip(
    member,
    [
      format(claim, { name, count }),
      connected &&
        h("em", { class: "error" }, " ", format(gettext("%(name)s is still connected."), { name })),
    ],
    isHost(view) &&
      requests.some(({ approved }) => !approved) &&
      button(gettext("Allow"), () => askForCode(room, member, name ?? ""), "small jade"),
    room.can("refuse_seat") && button(gettext("Refuse"), () => refuse(room, requests), "small"),
  );
}

/** @type {(room: Room, requests: SeatRequest[]) => Promise<unknown>} */
const refuse = (room, requests) =>
  Promise.all(requests.map(({ id }) => room.send({ type: "refuse_seat", request: id })));

/** @type {(room: Room, member: string, name: string) => void} */
function askForCode(room, member, name) {
  /** Only the server knows which request has the code, so each is tried. @param {string} text */
  async function save(text) {
    const code = text.normalize("NFKC").replace(/\s/g, "");
    if (!/^\d{4}$/.test(code)) return gettext("The code has four digits.");
    let problem = gettext("That request is no longer open.");
    for (const request of room.view?.table.requests ?? []) {
      if (request.member !== member || request.approved) continue;
      /** @type {import("../../../lib/wire.js").ApproveSeatCommand} */
      const command = { type: "approve_seat", request: request.id, code };
      const answer = await room.send(command, { quiet: true });
      if (answer.type !== "error") return undefined;
      problem = answer.message;
      if (answer.code !== "not_allowed") break;
    }
    return problem;
  }

  askForText({
    title: format(gettext("Is it %(name)s?"), { name }),
    label: gettext("The four digits on their new screen"),
    numeric: true,
    action: gettext("Allow"),
    save,
  });
}
