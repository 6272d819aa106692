/** The operator's requests. Each carries the pass, which only this origin's pages can read. */

import { gettext } from "../../lib/i18n.js";
import { NoAnswer } from "../../net/ask-server.js";

const PASS_KEY = "paizhuo.operator";

/**
 * @param {string} path
 * @param {"GET" | "POST"} [method]
 */
export async function request(path, method = "GET", secret = localStorage.getItem(PASS_KEY)) {
  const headers = { "X-Operator-Secret": secret ?? "" };
  const response = await fetch(`/operator/${path}`, { method, headers }).catch(() => {
    throw new NoAnswer(gettext("Paizhuo is not running. Start it again, and the party goes on."));
  });
  if (response.ok) return response;
  const { message } = await response.json().catch(() => ({ message: response.statusText }));
  throw new Error(message);
}

/** @type {(path: string, method?: "GET" | "POST") => Promise<any>} */
export const ask = async (path, method) => (await request(path, method)).json();

/** Trades the ticket in the link, if there is one, for a pass. */
export async function enter() {
  const ticket = location.hash.slice(1);
  if (!ticket) return;
  history.replaceState(null, "", location.pathname);
  const { pass } = await (await request("enter", "POST", ticket)).json();
  localStorage.setItem(PASS_KEY, pass);
}

/** @type {(url: string) => Promise<string>} */
export const qrImage = async (url) => (await ask(`qr?url=${encodeURIComponent(url)}`)).image;
