/** The page on the host's own computer: how phones get in, and the operator's powers. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { part, patch } from "../../lib/patch.js";
import { powersContent } from "./powers.js";
import { ask, enter, qrImage } from "./server.js";
import { sharingContent } from "./sharing.js";
import { welcomeContent } from "./welcome.js";

/**
 * @typedef {object} Status
 * @property {string[]} origins Where phones may find the server, the likeliest first.
 * @property {boolean} public
 * @property {boolean} only_here
 * @property {boolean} reached Whether another device has got through.
 * @property {string} folder
 * @property {import("./sharing.js").Tunnel | null} tunnel Null where the server cannot be shared.
 */

const PAUSE_MS = 1500;
// Help is offered after this long, which is enough to take a phone out and scan.
const HELP_AFTER_MS = 40_000;

const openedAt = Date.now();
/** @type {string | undefined} */
let chosen;
let qr = { url: "", image: "" };
/** @type {string | null} */
let tunnelShown = null;
let reached = false;
let stopped = false;

/** @param {string} origin */
function choose(origin) {
  chosen = origin;
  refresh();
}

/** @param {boolean} on */
async function share(on) {
  await ask(on ? "share" : "unshare", "POST");
  await refresh();
}

function showStopped() {
  stopped = true;
  showOnly(gettext("Paizhuo has stopped. All rooms and scores are kept. You can close this page."));
}

/** @param {string} message */
function showOnly(message) {
  const words = [h("h1", null, gettext("Paizhuo")), h("p", { role: "status" }, message)];
  patch(part("welcome"), h("div", { class: "scan-words alone" }, words));
  patch(part("powers"));
}

async function refresh() {
  try {
    /** @type {Status} */
    const status = await ask("status");
    // A new link takes the big code's place, once.
    if (status.tunnel?.state === "open" && status.tunnel.origin !== tunnelShown) {
      tunnelShown = status.tunnel.origin;
      chosen = tunnelShown ?? undefined;
    }
    const origin = status.origins.find((each) => each === chosen) ?? status.origins[0];
    if (origin && qr.url !== origin) qr = { url: origin, image: await qrImage(`${origin}/`) };
    // With several processes, only the one that a phone reached knows of it.
    reached = reached || status.reached;
    const overdue = Date.now() - openedAt > HELP_AFTER_MS;
    const { rooms } = await ask("rooms");
    if (stopped) return;
    const sharing = status.tunnel && sharingContent(status.tunnel, share);
    patch(
      part("welcome"),
      welcomeContent({ ...status, reached }, origin, qr.image, overdue, choose, sharing),
    );
    patch(part("powers"), powersContent(status, rooms, origin ?? location.origin, showStopped));
  } catch (error) {
    if (!stopped) showOnly(/** @type {Error} */ (error).message);
  }
}

async function keepRefreshing() {
  if (!document.hidden) await refresh();
  if (!stopped) setTimeout(keepRefreshing, PAUSE_MS);
}

// A used ticket does no harm: the browser may hold a pass already, and `refresh` says if not.
const tryEntering = () => enter().catch(() => {});
// A browser may give the link to a tab that shows this page already, and not load it again.
window.addEventListener("hashchange", () => location.hash && location.reload());
tryEntering().then(refresh).then(keepRefreshing);
