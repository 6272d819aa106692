/** The invitation: a QR code, the room's code and its link, under the address that phones reach. */

import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { chosenInvitation, hostOf } from "../../../lib/invitation.js";
import { page } from "../../../lib/page.js";
import { setPreference } from "../../../lib/preferences.js";
import { chooser } from "../../../shared/controls/controls.js";
import { openLiveSheet } from "../../../shared/controls/live-sheet.js";
import { copyableLink, qrCode } from "./share.js";

/** @param {import("../../../net/room.js").Room} room */
export function openInvite(room) {
  const addresses = page.invitations.map(hostOf).map((host) => ({ value: host, label: host }));

  /** @param {string} host */
  function choose(host) {
    setPreference("address", host);
    sheet.refresh();
  }

  /** @param {import("../../../lib/protocol.js").View} view */
  function render({ table }) {
    const chosen = chosenInvitation();
    const offline = page.only_here
      ? gettext("Only this computer can reach the table. Leave out --host to let phones in.")
      : gettext("The server is on no network. Connect it to Wi-Fi, then reload.");
    return [
      table.title && h("h3", { class: "invite-title" }, h("bdi", null, table.title)),
      table.locked &&
        h("p", { class: "note" }, gettext("The room is locked. Only those already in it can sit.")),
      chosen ? qrCode(chosen.qr) : h("p", { class: "note" }, offline),
      h("p", { class: "invite-code" }, h("small", null, gettext("Room code")), room.code),
      chosen && copyableLink(chosen.url),
      chosen &&
        addresses.length > 1 &&
        chooser(gettext("Address"), addresses, hostOf(chosen), choose),
      chosen && advice(addresses.length > 1),
    ];
  }

  const sheet = openLiveSheet(room, { title: gettext("Invite friends"), render });
}

/** @param {boolean} severalAddresses */
function advice(severalAddresses) {
  const lines = [
    gettext("If the server is a computer at the party, everyone needs to be on its Wi-Fi."),
    severalAddresses && gettext("Try another of the addresses above."),
    gettext("In WeChat, choose “Open in browser” from the menu."),
    gettext("Let Paizhuo (or Python) through the firewall of the server, and turn off any VPN."),
  ];
  return h(
    "details",
    { class: "fold" },
    h("summary", null, gettext("Friends can't open the link?")),
    h(
      "ul",
      { class: "points" },
      lines.map((line) => line && h("li", null, line)),
    ),
  );
}
