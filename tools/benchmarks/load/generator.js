// The load generator: node generator.js paizhuo|boardgame|floor PORT...
// It takes one JSON order a line, answers each with one line, and ends when its input does.
// It reaches only 127.0.0.1. Any refusal or lost socket ends it with an error.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { openBotTable, openParty, openScreen, Watcher } from "./clients/paizhuo.js";
import { traffic } from "./clients/socket.js";
import { pace, saturate, several, takeTurns } from "./paces.js";
import { Table } from "./table.js";

// As in static/js/net/.
const QUIET_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

const MOVES_A_ROUND = 50; // about, as player.js plays
const ORDER_LIMIT_MS = 180_000;

const { openTable } = await import(`./clients/${process.argv[2]}.js`);
const ports = process.argv.slice(3).map(Number);
const tables = [];
const screens = {};
let botMoves = 0;

const seatsOf = (some) => some.flatMap((table) => table.seats);

/** Tries again as a page does, for as long as the server is away. */
function reconnect(seat) {
  const { onLost } = seat;
  let failures = 0;
  return new Promise((resolve) => {
    seat.onLost = async () => {
      const ceiling = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
      await sleep((ceiling * (1 + Math.random())) / 2);
      await seat.connect();
      seat.onLost = onLost;
      resolve();
    };
  });
}

const orders = {
  /** With several ports, `split` spreads each table's seats over them, and else whole tables. */
  async open({ count, split = false }) {
    await several(count, async (index) => {
      const inTurn = ports.map((_, offset) => ports[(index + offset) % ports.length]);
      const table = new Table(await openTable(split ? inTurn : inTurn.slice(0, 1)));
      await table.settle();
      await table.move();
      tables.push(table);
    });
    return { codes: tables.map((table) => table.seats[0].code) };
  },

  /** One room. Its tables take the ports in turn. */
  async openParty({ count }) {
    for (const seats of await openParty(ports, count)) tables.push(new Table(seats, "ready"));
  },

  /** Spreads the tables over a round, so that they do not all end theirs together. */
  stagger: () =>
    several(tables.length, async (index) => {
      const moves = (MOVES_A_ROUND * index) / tables.length;
      for (let made = 0; made < moves; made++) await tables[index].move();
    }),

  /** A player opens Scores, and a TV is switched on. Answers with the bytes that this took. */
  async openScreens() {
    const [phone] = tables[0].seats;
    phone.bytes = 0;
    Object.assign(screens, { phone, tv: await openScreen(ports[0], phone.code) });
    await phone.ask({ type: "subscribe", parts: ["roster"] });
    await screens.tv.ask({ type: "subscribe", parts: ["roster", "tables"] });
    return orders.countScreenBytes();
  },

  countScreenBytes: () => ({ phone: screens.phone.bytes, tv: screens.tv.bytes }),

  async takeTurns({ count }) {
    await takeTurns(tables, count);
    return { moves: count, sent_bytes: traffic.bytes / count };
  },

  saturate({ seconds }) {
    const end = performance.now() + seconds * 1000;
    return saturate(tables, () => performance.now() < end);
  },

  playRounds({ count }) {
    const last = tables[0].rounds + count;
    return saturate(tables.slice(0, 1), (table) => table.rounds < last);
  },

  pace: ({ seconds, per_second }) => pace(tables, seconds, per_second),

  watch({ count }) {
    const [table] = tables;
    return several(count, async () => {
      const watcher = new Watcher(ports[0], table.seats[0].code);
      await watcher.connect();
      table.addWatcher(watcher);
    });
  },

  startBots: ({ count }) => several(count, () => openBotTable(ports[0], () => botMoves++)),

  countBotMoves: () => ({ bot_moves: botMoves }),

  /** Each socket pings as a page does when it hears nothing. */
  async idle({ seconds }) {
    const seats = seatsOf(tables);
    const end = performance.now() + seconds * 1000;
    async function beat(seat, index) {
      let due = performance.now() + (index / seats.length) * QUIET_MS;
      for (; due < end; due += QUIET_MS) {
        await sleep(due - performance.now());
        seat.send({ type: "ping", version: seat.view.version });
      }
    }
    await Promise.all([sleep(seconds * 1000), ...seats.map(beat)]);
  },

  leave({ keep = 0 }) {
    for (const seat of seatsOf(tables.slice(keep))) seat.leave();
  },

  comeBack() {
    const seats = seatsOf(tables);
    return several(seats.length, (index) => seats[index].connect(), 200);
  },

  /** Answers once the first `count` tables have lost their sockets and have their views again. */
  async outlastRestart({ count }) {
    const back = Promise.all(seatsOf(tables.slice(0, count)).map(reconnect));
    console.log(JSON.stringify({ ready: true }));
    await back;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  const limit = setTimeout(() => {
    throw new Error(`"${order.do}" did not finish.`);
  }, ORDER_LIMIT_MS);
  Object.assign(traffic, { views: 0, bytes: 0 });
  const answer = await orders[order.do](order);
  clearTimeout(limit);
  console.log(JSON.stringify({ ...answer, view_bytes: traffic.bytes / traffic.views }));
}
process.exit();
