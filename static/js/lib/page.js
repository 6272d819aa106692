/** What the server put into the page. */

/** @param {string} id */
export function readJsonScript(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** @type {import("./protocol.js").Games} */
export const games = readJsonScript("games") ?? {};

/** @typedef {{url: string, qr: string, tunnel: boolean}} Invitation */

/**
 * Only a page that came through the host's tunnel has a `moving_key`.
 * @type {{code: string, invitations: Invitation[], why_no_invitation?: string, moving_key?: string}}
 */
export const page = readJsonScript("page") ?? { code: "", invitations: [] };

/** Reads the token at each use, since another tab may have been given a newer one. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}
