/** Cuts every deal unasked, and checks it when it ends. All tabs of a browser share one notebook. */

import { DEALINGS } from "../../games/index.js";
import { getPreference, onPreference, setPreference } from "../../lib/preferences.js";
import {
  emptyNotebook,
  noteCut,
  noteEnd,
  noteView,
  openDeals,
} from "../../shared/fair-deal/notebook.js";
import { toHex } from "../../shared/fair-deal/sha256.js";

/**
 * @typedef {import("../../shared/fair-deal/notebook.js").Notebook} Notebook
 * @typedef {ReturnType<typeof startChecker>} Checker
 */

const CUT_BYTES = 16;
const RETRY_MS = 3000;

/** @param {import("../../net/room.js").Room} room */
export function startChecker(room) {
  const key = `deals.${room.code}`;
  // Two tabs can write at once, so this tab keeps its latest cut and notes it after every change.
  /** @type {Parameters<typeof noteCut>[1] | undefined} */
  let ownCut;
  let cutting = false;
  /** @type {Set<string>} */
  const fetching = new Set();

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
      const { table, you } = room.view;
      ownCut = {
        table: table.number,
        number,
        commitment,
        member: /** @type {string} */ (you.member),
        entropy,
        accepted: false,
      };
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

  /** Checks a round from its record, when this browser missed its end or it was dealt again. */
  async function checkRecord(
    /** @type {import("../../shared/fair-deal/notebook.js").Place} */ place,
  ) {
    const url = `/r/${room.code}/rounds/${place.number}.json${place.table === 1 ? "" : `?table=${place.table}`}`;
    if (fetching.has(url)) return;
    fetching.add(url);
    const record = await fetch(url, { cache: "no-store" })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (record) write((book) => noteEnd(book, place, record, DEALINGS));
    setTimeout(() => fetching.delete(url), RETRY_MS);
  }

  onPreference(key, () => write(() => {}));
  room.on("view", (view) => {
    write((book) => noteView(book, view, DEALINGS));
    const { round, next } = view.table;
    for (const { table, number, notes } of openDeals(read())) {
      // Of the rounds at other tables, only one that this browser played in is worth asking for.
      const over =
        table === view.table.number
          ? number < (round ?? next).number
          : table !== view.you.table && notes.sawHand;
      if (over) checkRecord({ table, number });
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
