/**
 * For a guest who came through the host's tunnel, whose address changes when it starts again.
 * Cookies stay behind at the old address. So this page can take its seat along to the new link,
 * and offers a PIN for the case that the page has been closed by then.
 */

import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { memberOf } from "../../../lib/members.js";
import { patch } from "../../../lib/patch.js";
import { getPreference, setPreference } from "../../../lib/preferences.js";
import { button } from "../../../shared/controls/button.js";
import { strip } from "../../../shared/controls/strip.js";
import { askForNewPin } from "../../../shared/room/pin.js";

// A phone that only changed networks is back sooner.
const OFFER_AFTER_MS = 6000;
const TUNNEL_HOST = /[a-z0-9-]+\.trycloudflare\.com/;

/**
 * The proof that `rooms/links.py` expects at that address.
 * @type {(key: string, origin: string) => Promise<string>}
 */
async function proofFor(key, origin) {
  const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", bytes(key), algorithm, false, ["sign"]);
  const signature = new Uint8Array(await crypto.subtle.sign("HMAC", secret, bytes(origin)));
  return Array.from(signature, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {(room: import("../../../net/room.js").Room, key: string) => void} */
export function followMovingLink(room, key) {
  const strips = h("div", { class: "prompts", "aria-live": "polite" });
  document.body.prepend(strips);
  let stranded = false;
  let problem = "";
  /** @type {number | undefined} */
  let timer;

  /** A whole message may be pasted, with the link somewhere in it. @param {Event} event */
  async function oninput(event) {
    const text = /** @type {HTMLInputElement} */ (event.target).value.normalize("NFKC");
    const host = TUNNEL_HOST.exec(text.toLowerCase())?.[0];
    problem = "";
    if (host === location.host) problem = gettext("That is the old link.");
    else if (host) {
      const origin = `https://${host}`;
      location.assign(`${origin}/r/${room.code}/follow/${await proofFor(key, origin)}/`);
    } else if (text.includes("://")) problem = gettext("That is not a link for friends elsewhere.");
    draw();
  }

  function linkStrip() {
    const label = gettext("Paste the new link here");
    const field = { class: "input", inputmode: "url", placeholder: label, "aria-label": label };
    return h(
      "div",
      { class: "prompt paper stack", "data-key": "link" },
      h("span", null, gettext("The link may have changed. Ask the host, and keep this page open.")),
      h("input", { ...field, oninput }),
      problem && h("span", { class: "error" }, problem),
    );
  }

  function pinStrip() {
    const me = room.view && memberOf(room.view, room.view.you.member);
    const isPlaying = room.view?.table.round && room.view.table.phase !== "done";
    if (!me || me.has_pin || isPlaying || getPreference("pin-declined", false)) return null;
    function decline() {
      setPreference("pin-declined", true);
      draw();
    }
    return strip(
      "pin",
      gettext("This link can change. A PIN gets your seat back at the new one."),
      button(gettext("Set a PIN"), () => askForNewPin(room, false), "jade small"),
      button(gettext("Not now"), decline, "small"),
    );
  }

  function draw() {
    patch(strips, stranded ? linkStrip() : pinStrip());
  }

  /** @param {boolean} value */
  function setStranded(value) {
    stranded = value;
    draw();
  }

  room.on("view", draw);
  room.on("status", (status) => {
    clearTimeout(timer);
    if (status === "reconnecting") timer = setTimeout(setStranded, OFFER_AFTER_MS, true);
    else setStranded(false);
  });
  draw();
}
