/** What the server put into the page. */

/** @param {string} id */
export function readJsonScript(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** @type {import("./protocol.js").Games} */
export const games = readJsonScript("games") ?? {};

/** @type {{code: string, invitations: {url: string, qr: string}[], only_here?: boolean}} */
export const page = readJsonScript("page") ?? { code: "", invitations: [] };

/** Reads the token at each use, since another tab may have been given a newer one. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}
