/** The link for friends elsewhere: getting it, how it stands, and giving it up. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { whoReadsTheTunnel } from "../../lib/invitation.js";
import { toast } from "../../lib/toast.js";
import { action } from "./powers.js";

/**
 * @typedef {object} Tunnel As `rooms/tunnel.py` describes it.
 * @property {"off" | "not_installed" | "connecting" | "open"} state
 * @property {string | null} origin
 * @property {boolean} has_moved
 * @property {string} detail
 */

/** @type {(tunnel: Tunnel, share: (on: boolean) => Promise<void>) => HTMLElement} */
export function sharingContent({ state, origin, has_moved, detail }, share) {
  const line = (/** @type {string} */ text) => h("p", { role: "status" }, text);
  const quoted = detail && h("p", null, h("code", null, detail));
  const start = (/** @type {string} */ label) => action(label, () => share(true), "primary");
  const stop = action(gettext("Close the link"), () => share(false));
  async function copy() {
    await navigator.clipboard.writeText(`${origin}/`);
    toast(gettext("Link copied"));
  }
  const content = {
    off: [start(gettext("Get a link for friends elsewhere"))],
    not_installed: [
      line(gettext("This needs Cloudflare's cloudflared. Install it in a terminal with:")),
      quoted,
      start(gettext("Try again")),
    ],
    connecting: [line(gettext("Asking Cloudflare for a link…")), quoted, stop],
    open: [
      line(
        has_moved
          ? gettext("The link has changed. Send your friends the new one.")
          : gettext("A room's invitation now also has a link for friends somewhere else."),
      ),
      h(
        "div",
        { class: "row" },
        navigator.clipboard && action(gettext("Copy the link for them"), copy),
        stop,
      ),
    ],
  }[state];
  return h(
    "div",
    { class: "sharing", "data-key": `sharing-${state}` },
    content,
    h("p", { class: "muted" }, whoReadsTheTunnel()),
  );
}
