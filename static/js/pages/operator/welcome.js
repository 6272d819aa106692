/** The QR code, whether a phone has got through, and what to try if none does. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";

/** @typedef {import("./main.js").Status} Status */

/** @param {string} origin */
const inWords = (origin) => origin.replace(/^http:\/\//, "");

/**
 * @param {Status} status
 * @param {string | undefined} origin The address that is shown.
 * @param {string} image Its QR code.
 * @param {boolean} overdue Whether a phone should have got through by now.
 * @param {(origin: string) => void} choose
 * @param {HTMLElement | null} sharing
 */
export function welcomeContent(status, origin, image, overdue, choose, sharing) {
  if (!origin) return h("div", { class: "scan-words alone" }, unreachable(status), sharing);
  const isTunnel = origin === status.tunnel?.origin;
  const nearby = status.origins.find((each) => each !== status.tunnel?.origin);
  const progress = status.reached
    ? gettext("A phone has got through. Open a room on it, and show your friends its QR code.")
    : gettext("Waiting for the first phone…");
  return [
    h("img", { class: "scan-qr", src: image, alt: gettext("QR code of the link") }),
    h(
      "div",
      { class: "scan-words" },
      h(
        "h1",
        null,
        isTunnel ? gettext("This link works from anywhere") : gettext("Scan this with your phone"),
      ),
      h("p", { class: `scan-address ${origin.length > 30 ? "long" : ""}` }, inWords(origin)),
      isTunnel && nearby
        ? h(
            "p",
            null,
            gettext("Your own phone does best on this Wi-Fi, where the address stays the same."),
          )
        : h(
            "p",
            { class: `progress ${status.reached ? "reached" : ""}`, role: "status" },
            progress,
          ),
      h(
        "p",
        null,
        format(gettext("On a TV, open %(address)s"), {
          address: `${inWords((isTunnel && nearby) || origin)}/tv`,
        }),
      ),
      status.origins.length > 1 && otherAddresses(status, origin, choose),
      sharing,
      help(status, isTunnel, overdue && !status.reached),
    ),
  ];
}

/** @param {Status} status */
function unreachable(status) {
  const advice = status.only_here
    ? gettext("Only this computer can reach the table. Leave out --host to let phones in.")
    : gettext("Connect it to your Wi-Fi, or to a phone's hotspot. The QR code then shows here.");
  return [h("h1", null, gettext("Phones cannot reach this computer")), h("p", null, advice)];
}

/** @type {(status: Status, shown: string, choose: (origin: string) => void) => HTMLElement} */
function otherAddresses({ origins, tunnel }, shown, choose) {
  const lead =
    shown === tunnel?.origin ? gettext("On this Wi-Fi:") : gettext("Other addresses to try:");
  const label = (/** @type {string} */ origin) =>
    origin === tunnel?.origin ? gettext("From anywhere") : inWords(origin);
  return h(
    "div",
    { class: "row other-addresses" },
    h("span", null, lead),
    origins
      .filter((origin) => origin !== shown)
      .map((origin) =>
        h("button", { class: "button small", onclick: () => choose(origin) }, label(origin)),
      ),
  );
}

/** @type {(status: Status, isTunnel: boolean, open: boolean) => HTMLElement} */
function help(status, isTunnel, open) {
  const otherCauses = status.public ? proxyCauses() : wifiCauses(status.origins.length > 1);
  const causes = isTunnel ? tunnelCauses() : otherCauses;
  return h(
    "details",
    { class: "causes", open, "data-key": `causes-${open}` },
    h("summary", null, gettext("The phone can't open it?")),
    h(
      "ol",
      { class: "points" },
      causes.map(([cause, cure]) => h("li", null, h("strong", null, cause), " ", cure)),
    ),
  );
}

const tunnelCauses = () => [
  [gettext("It is new."), gettext("A new link can take a minute to work everywhere.")],
  [
    gettext("Mainland China."),
    gettext("There Cloudflare is often slow or blocked. A server in the country works better."),
  ],
];

const proxyCauses = () => [
  [
    gettext("The tunnel."),
    gettext(
      "It must be running, at this very address. If its address changed, start Paizhuo with the new one.",
    ),
  ],
];

/** @param {boolean} severalAddresses */
function wifiCauses(severalAddresses) {
  const anotherAddress = [
    gettext("Another address."),
    gettext("Try the others above, and switch off this computer's VPN."),
  ];
  return [
    [
      gettext("Another Wi-Fi."),
      gettext(
        "Put the phone on the same Wi-Fi as this computer, with its VPN and mobile data off.",
      ),
    ],
    [gettext("The firewall."), firewallAdvice()],
    ...(severalAddresses ? [anotherAddress] : []),
    [
      gettext("A guest network."),
      gettext(
        "Hotels and offices keep devices apart. Start a hotspot on a phone, and put this computer and everyone else on it.",
      ),
    ],
    [gettext("WeChat."), gettext("In WeChat, choose “Open in browser” from the menu.")],
  ];
}

function firewallAdvice() {
  if (navigator.userAgent.includes("Windows")) {
    return gettext(
      "Search the Start menu for “Allow an app through Windows Firewall”, and tick Paizhuo (or Python) for both private and public networks.",
    );
  }
  if (navigator.userAgent.includes("Mac")) {
    return gettext("In System Settings, under Network and Firewall, allow Paizhuo (or Python).");
  }
  const command = `sudo ufw allow ${location.port || 80}/tcp`;
  return format(gettext("With ufw, run: %(command)s"), { command });
}
