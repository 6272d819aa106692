/** The invitation: a QR code, the room's code and its link, under the address that phones reach. */

import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { chosenInvitation, hostOf, whoReadsTheTunnel } from "../../../lib/invitation.js";
import { page } from "../../../lib/page.js";
import { setPreference } from "../../../lib/preferences.js";
import { askServer } from "../../../net/ask-server.js";
import { chooser } from "../../../shared/controls/controls.js";
import { openLiveSheet } from "../../../shared/controls/live-sheet.js";
import { copyableLink, qrCode } from "./share.js";

const REFRESH_MS = 3000;

/** @param {import("../../../net/room.js").Room} room */
export function openInvite(room) {
  // Unlike the choice among the Wi-Fi's addresses, this one lasts only while the sheet is open:
  // the code on the felt is for those who sit beside this phone.
  let forElsewhere = false;

  /** @param {string} host */
  function chooseAddress(host) {
    setPreference("address", host);
    sheet.refresh();
  }

  /** @param {string} place */
  function choosePlace(place) {
    forElsewhere = place === "elsewhere";
    sheet.refresh();
  }

  /** @param {import("../../../lib/protocol.js").View} view */
  function render({ table }) {
    const nearby = page.invitations.filter(({ tunnel }) => !tunnel).map(hostOf);
    const distant = page.invitations.find(({ tunnel }) => tunnel);
    const chosen = (forElsewhere && distant) || chosenInvitation();
    const places = [
      { value: "nearby", label: gettext("On this Wi-Fi") },
      { value: "elsewhere", label: gettext("Somewhere else") },
    ];
    const place = chosen?.tunnel ? "elsewhere" : "nearby";
    const addresses = nearby.map((host) => ({ value: host, label: host }));
    return [
      table.title && h("h3", { class: "invite-title" }, h("bdi", null, table.title)),
      table.locked &&
        h("p", { class: "note" }, gettext("The room is locked. Only those already in it can sit.")),
      distant &&
        nearby.length > 0 &&
        chooser(gettext("Where are your friends?"), places, place, choosePlace),
      chosen ? qrCode(chosen.qr) : h("p", { class: "note" }, page.why_no_invitation),
      h("p", { class: "invite-code" }, h("small", null, gettext("Room code")), room.code),
      chosen && copyableLink(chosen.url),
      chosen?.tunnel && h("p", { class: "muted" }, whoReadsTheTunnel()),
      chosen?.tunnel === false && [
        nearby.length > 1 && chooser(gettext("Address"), addresses, hostOf(chosen), chooseAddress),
        advice(nearby.length > 1),
      ],
    ];
  }

  /** The host may start sharing, and the tunnel may move, at any time. */
  async function refreshLinks() {
    const fresh = await askServer(`/r/${room.code}/invitations.json`).catch(() => null);
    if (!fresh || JSON.stringify(fresh.invitations) === JSON.stringify(page.invitations)) return;
    Object.assign(page, fresh);
    sheet.refresh();
  }

  const timer = setInterval(refreshLinks, REFRESH_MS);
  const onClose = () => clearInterval(timer);
  const sheet = openLiveSheet(room, { title: gettext("Invite friends"), render, onClose });
  refreshLinks();
}

/** @param {boolean} severalAddresses */
function advice(severalAddresses) {
  const lines = [
    gettext("If the server is a computer at the party, everyone needs to be on its Wi-Fi."),
    gettext(
      "For friends somewhere else, get a link on the page of the computer that runs Paizhuo.",
    ),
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
