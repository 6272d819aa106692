/** Cuts every deal unasked, and checks it when it ends. All tabs of a browser share one notebook. */

import { loadDealings } from "../games/index.js";
import { needed } from "../lib/lazy.js";
import { getPreference, onPreference, setPreference } from "../lib/preferences.js";
import { emptyNotebook, noteCut, noteEnd, noteView } from "./notebook.js";
import { toHex } from "./sha256.js";

/**
 * @typedef {import("./notebook.js").Notebook} Notebook
 * @typedef {ReturnType<typeof startChecker>} Checker
 */

const CUT_BYTES = 16;
const RETRY_MS = 3000;

/** @param {import("../net/room.js").Room} room */
export function startChecker(room) {
  const key = `deals.${room.code}`;
  // This tab's latest cut. Two tabs can write at once, so it is noted again after every change.
  /** @type {Parameters<typeof noteCut>[1] | undefined} */
  let ownCut;
  let cutting = false;
  /** @type {Set<number>} */
  const fetching = new Set();
  const loaded = needed(room, loadDealings());

  const read = () => getPreference(key, emptyNotebook());

  /** @param {(book: Notebook) => void} change */
  function write(change) {
    const book = read();
    const before = JSON.stringify(book);
    if (ownCut) noteCut(book, ownCut);
    change(book);
    if (JSON.stringify(book) !== before) setPreference(key, book);
  }

  async function cut() {
    if (cutting || !room.view?.you.member || !room.can("cut")) return;
    const { number, commitment } = room.view.table.next;
    if (ownCut?.commitment !== commitment) {
      const entropy = toHex(crypto.getRandomValues(new Uint8Array(CUT_BYTES)));
      ownCut = { number, commitment, member: room.view.you.member, entropy, accepted: false };
    }
    const sent = ownCut;
    write((book) => noteCut(book, sent));
    cutting = true;
    const answer = await room.send(
      { type: "cut", commitment, entropy: sent.entropy },
      { quiet: true },
    );
    cutting = false;
    if (answer.type === "view") sent.accepted = true;
    write((book) => noteCut(book, sent));
    if (room.view.table.next.commitment !== commitment) cut();
    else if (!sent.accepted && room.status === "online") setTimeout(cut, RETRY_MS);
  }

  /** For a round whose end this browser did not see: it was away, or the round was dealt again. */
  async function checkRecord(/** @type {number} */ number) {
    fetching.add(number);
    const record = await fetch(`/r/${room.code}/rounds/${number}.json`, { cache: "no-store" })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    const dealings = await loaded;
    if (record) write((book) => noteEnd(book, number, record, dealings));
    setTimeout(() => fetching.delete(number), RETRY_MS);
  }

  onPreference(key, () => write(() => {}));
  room.on("view", async (view) => {
    // Views that come early wait here, and go on in their order.
    const dealings = await loaded;
    write((book) => noteView(book, view, dealings));
    const { round, next } = view.table;
    for (const number of Object.keys(read().open).map(Number)) {
      if (number < (round ?? next).number && !fetching.has(number)) checkRecord(number);
    }
    cut();
  });

  return {
    read,
    /** @param {() => void} handler */
    onChange: (handler) => onPreference(key, handler),
    acknowledge() {
      write((book) => {
        for (const result of book.results) result.acknowledged = true;
      });
    },
  };
}
