// The ways to keep tables moving.

import { setTimeout as sleep } from "node:timers/promises";

const lastSeen = (clients) => Math.max(...clients.map((client) => client.seenAt));

/** Each table moves again as soon as its last move is seen, while `goesOn(table)`. */
export async function saturate(tables, goesOn) {
  let moves = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; goesOn(table); moves++) await table.move();
    }),
  );
  return { moves };
}

/** One move at a time, at each table in turn. */
export async function takeTurns(tables, moves) {
  for (let index = 0; index < moves; index++) await tables[index % tables.length].move();
}

/**
 * Each table moves once in every interval, at a moment of its own. A move that must wait for the
 * one before it is timed from when it was due, so a server that stalls cannot hide the stall.
 */
export async function pace(tables, seconds, perSecond) {
  const [count, began] = [Math.ceil(seconds * perSecond), performance.now()];
  const [players, watchers] = [[], []];
  let playersFirst = 0;
  async function keepMoving(table) {
    const first = began + (Math.random() * 1000 * seconds) / count;
    for (let index = 0; index < count; index++) {
      const due = first + (index * 1000) / perSecond;
      const early = due - performance.now();
      if (early > 0) await sleep(early);
      const from = early > 0 ? performance.now() : due;
      await table.move();
      const playersAt = lastSeen(table.seats);
      players.push(playersAt - from);
      if (table.watchers.length) {
        watchers.push(lastSeen(table.watchers) - from);
        playersFirst += table.watchers.every((watcher) => watcher.seenAt >= playersAt);
      }
    }
  }
  await Promise.all(tables.map(keepMoving));
  return {
    moves: players.length,
    players_ms: percentiles(players),
    ...(watchers.length && { watchers_ms: percentiles(watchers), players_first: playersFirst }),
  };
}

function percentiles(samples) {
  const inOrder = Float64Array.from(samples).sort();
  const at = (share) => inOrder[Math.ceil(share * inOrder.length) - 1];
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

/** Does `work(index)` `count` times, a few at once. */
export async function several(count, work, atOnce = 32) {
  let next = 0;
  async function keepWorking() {
    while (next < count) await work(next++);
  }
  await Promise.all(Array.from({ length: atOnce }, keepWorking));
}
