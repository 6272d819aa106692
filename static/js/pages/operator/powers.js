/** Getting a room back, saving a backup and stopping the server. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { ask, qrImage, request } from "./server.js";

/** @typedef {{code: string, title: string, people: string[], updated: number}} RoomLine */

const NAMES_SHOWN = 6;
let busy = false;

/**
 * Draws a button that ignores a second click while it works, and reports a failure.
 * @type {(label: string, work: () => unknown, look?: string) => HTMLElement}
 */
export function action(label, work, look = "") {
  async function onclick() {
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    busy = false;
  }
  return h("button", { class: `button small ${look}`, onclick }, label);
}

/**
 * @param {import("./main.js").Status} status
 * @param {RoomLine[]} rooms
 * @param {string} origin Where phones find the server.
 * @param {() => void} onStopped
 */
export function powersContent(status, rooms, origin, onStopped) {
  return [
    rooms.length > 0 &&
      h(
        "section",
        { class: "panel", "data-key": "rooms" },
        h("h2", null, gettext("Rooms on this computer")),
        h(
          "ul",
          { class: "list" },
          rooms.map((room) => roomLine(room, origin)),
        ),
      ),
    h(
      "section",
      { class: "panel", "data-key": "server" },
      h(
        "p",
        null,
        gettext("Keep this computer plugged in and its lid open: if it sleeps, the game stops."),
      ),
      h("p", { class: "muted" }, gettext("Data folder:"), " ", h("code", null, status.folder)),
      h(
        "div",
        { class: "row" },
        action(gettext("Save a backup"), saveBackup),
        action(gettext("Stop Paizhuo"), () => confirmStop(onStopped), "danger"),
      ),
    ),
  ];
}

/** @type {(room: RoomLine, origin: string) => HTMLElement} */
function roomLine({ code, title, people, updated }, origin) {
  const day = new Date(updated).toLocaleDateString(document.documentElement.lang);
  const names =
    people.slice(0, NAMES_SHOWN).join(" · ") + (people.length > NAMES_SHOWN ? " …" : "");
  return h(
    "li",
    { "data-key": code },
    h(
      "div",
      { class: "grow" },
      h("strong", null, code, " ", h("bdi", null, title)),
      h("div", { class: "muted" }, day, " · ", h("bdi", null, names)),
    ),
    h("a", { class: "button small", href: `/r/${code}/tv/`, target: "_blank" }, gettext("Watch")),
    action(gettext("Get it back"), () => showWayBack(code, origin)),
  );
}

/** @type {(code: string, origin: string) => Promise<void>} */
async function showWayBack(code, origin) {
  const url = origin + (await ask(`rooms/${code}/reopen`, "POST")).path;
  openSheet({
    title: format(gettext("Take room %(code)s back?"), { code }),
    content: [
      h(
        "p",
        null,
        gettext("Scan this with the phone that is to be the host. It works once, within an hour."),
      ),
      h("img", { class: "scan-qr", src: await qrImage(url), alt: gettext("QR code of the link") }),
      h("a", { class: "button wide", href: url, target: "_blank" }, gettext("Open it here")),
    ],
  });
}

async function saveBackup() {
  const href = URL.createObjectURL(await (await request("backup", "POST")).blob());
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const download = `${day.map((each) => String(each).padStart(2, "0")).join("-")}.paizhuo`;
  h("a", { href, download }).click();
  toast(
    gettext(
      "The backup is in your downloads. Whoever has it can pose as any guest, so keep it to yourself.",
    ),
  );
}

/** @param {() => void} onStopped */
function confirmStop(onStopped) {
  async function stop() {
    await ask("stop", "POST");
    sheet.close();
    onStopped();
  }
  const sheet = openSheet({
    title: gettext("Stop Paizhuo?"),
    content: [
      h(
        "p",
        null,
        gettext("Every table stops. Start it again, and the phones come back to the same cards."),
      ),
      action(gettext("Stop Paizhuo"), stop, "primary wide"),
    ],
  });
}
