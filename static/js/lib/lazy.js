/**
 * Modules that are fetched when first needed. Many browsers never ask twice for one that failed,
 * so only a reload is sure to bring it.
 */

import { gettext } from "./i18n.js";
import { toast } from "./toast.js";

/** @typedef {import("../net/room.js").Room} Room */

const RELOAD_MS = 3000;
let reloadTimer = 0;

/** Whether the server was upgraded since this page loaded, and so answers 410 for its script. */
async function isOutdated() {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  const asking = new AbortController();
  setTimeout(() => asking.abort(), RELOAD_MS);
  const answer = fetch(script.src, { method: "HEAD", cache: "no-store", signal: asking.signal });
  return (await answer.catch(() => null))?.status === 410;
}

/**
 * Loads a module that the page can do without. A first failure shows a toast, and a second reloads
 * the page. After an upgrade, the first failure reloads it.
 * @template Module
 * @param {Room} room
 * @param {() => Promise<Module>} load
 * @returns {(use: (module: Module) => unknown) => Promise<void>} Calls that overlap share one try.
 */
export function lazily(room, load) {
  /** @type {Promise<Module | void> | null} */
  let attempt = null;
  let failedBefore = false;

  async function fail() {
    attempt = null;
    if ((failedBefore && room.status === "online") || (await isOutdated())) location.reload();
    else toast(gettext("That did not load. Try again in a moment."), { kind: "error" });
    failedBefore = true;
  }

  return async (use) => {
    if (!room.view) return;
    if (!attempt) attempt = load().catch(fail);
    const module = await attempt;
    if (module) use(module);
  };
}

/**
 * Awaits something that the page needs. If that fails, it reloads once the server is in reach.
 * @template Loaded
 * @param {Room} room
 * @param {Promise<Loaded>} loading
 * @returns {Promise<Loaded>} Never settles if it fails.
 */
export const needed = (room, loading) =>
  new Promise((resolve) => {
    loading.then(resolve, (error) => {
      if (reloadTimer) return;
      console.error(error);
      toast(gettext("Part of the page did not load. It will reload shortly."), { kind: "error" });
      reloadTimer = setInterval(() => {
        if (room.status !== "online") return;
        clearInterval(reloadTimer);
        location.reload();
      }, RELOAD_MS);
    });
  });
