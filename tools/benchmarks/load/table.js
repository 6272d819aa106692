import { commandFor } from "./player.js";

/** Three seats and any watchers. A move is over when all of them have its view. */
export class Table {
  watchers = [];
  #version = 0;
  #behind = new Set();
  #caughtUp = () => {};

  /** `starter` is the command that starts a round: the host's `deal`, or everyone's `ready`. */
  constructor(seats, starter = "deal") {
    this.starter = starter;
    this.seats = seats;
    for (const seat of seats) this.#follow(seat);
  }

  addWatcher(watcher) {
    this.watchers.push(watcher);
    this.#follow(watcher);
  }

  get rounds() {
    const { round, phase } = this.seats[0].view.table;
    return round ? round.number - (phase === "done" ? 0 : 1) : 0;
  }

  /** Resolves when everyone has seen the latest version that anyone has. */
  settle() {
    return this.#reach(this.#latest());
  }

  /** Makes the next move. Resolves when everyone has seen it. */
  async move() {
    for (const seat of this.seats) {
      const command = commandFor(seat.view, this.starter);
      if (!command) continue;
      // Paizhuo makes versions of its own too, so only its answer tells which one is the move's.
      if (seat.ask) return this.#reach(await seat.ask(command));
      seat.send(command);
      return this.#reach(this.#version + 1);
    }
    throw new Error("No seat has a move to make.");
  }

  #latest() {
    return Math.max(...this.seats.map((seat) => seat.view.version));
  }

  #reach(version) {
    this.#version = version;
    for (const client of [...this.seats, ...this.watchers]) {
      if (client.view.version < version) this.#behind.add(client);
    }
    return new Promise((resolve) => {
      this.#caughtUp = resolve;
      if (!this.#behind.size) resolve();
    });
  }

  #follow(client) {
    client.onView = () => {
      if (client.view.version >= this.#version && this.#behind.delete(client)) {
        if (!this.#behind.size) this.#caughtUp();
      }
    };
  }
}
