// Paizhuo through its public routes and messages.

import { readFileSync } from "node:fs";
import { openSocket, Seat } from "./socket.js";

// The page's own code. Node.js 20 would take the file itself for CommonJS.
const changes = readFileSync(new URL("../../../../static/js/net/changes.js", import.meta.url));
const { viewBuilder } = await import(`data:text/javascript;base64,${changes.toString("base64")}`);

const NAMES = ["Ann", "Bo", "Cy"];
// A page asks for changes. The first client in docs/protocol.md does not.
const QUERY = process.env.WHOLE_VIEWS ? "" : "views=changes";
const guests = new Map();

export class PaizhuoSeat extends Seat {
  /** All that it has been sent, and not only views. */
  bytes = 0;
  #rebuilt = viewBuilder();
  #sent = 0;
  #awaited = null;

  constructor(port, code, cookie) {
    super();
    Object.assign(this, { port, code, cookie });
  }

  connect() {
    const socket = openSocket(this.port, `/ws/r/${this.code}/?${QUERY}`, { cookie: this.cookie });
    return this.attach(socket, (data) => this.receive(data));
  }

  receive(data) {
    this.bytes += data.length;
    const message = this.#rebuilt(JSON.parse(data));
    if (message.type === "error") throw new Error(`The server refused a command: ${data}`);
    if (message.type !== "view") return;
    this.see(message, data.length);
    if (message.ack) this.#awaited?.(message.version);
  }

  send(command) {
    const id = `c${++this.#sent}`;
    this.socket.send(JSON.stringify({ id, step: this.view.table.step, ...command }));
  }

  /** Resolves with the version of the answer. */
  ask(command) {
    this.send(command);
    return new Promise((resolve) => {
      this.#awaited = resolve;
    });
  }
}

/** A connection with no cookie, as a TV's is. */
export async function openScreen(port, code) {
  const screen = new PaizhuoSeat(port, code, "");
  await screen.connect();
  return screen;
}

/** A screen that only watches. It reads no more than the version, so a crowd costs us little. */
export class Watcher extends PaizhuoSeat {
  connect() {
    const socket = openSocket(this.port, `/ws/r/${this.code}/?as=spectator&${QUERY}`);
    return this.attach(socket, (data) => {
      const version = /^{"type":"(?:view|change)","version":(\d+)/.exec(
        data.toString("latin1", 0, 40),
      );
      if (version) this.see({ version: Number(version[1]) }, data.length);
    });
  }
}

/** The same three guests sit in every room, which spares thousands of visits to the lobby. */
function cookieOf(port, name) {
  async function visitLobby() {
    const { headers } = await fetch(`http://127.0.0.1:${port}/`);
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    return cookies.join("; ");
  }
  if (!guests.has(name)) guests.set(name, visitLobby());
  return guests.get(name);
}

async function join(port, code, name) {
  const seat = new PaizhuoSeat(port, code, await cookieOf(port, name));
  await seat.connect();
  return seat;
}

async function openRoom(port) {
  const cookie = await cookieOf(port, NAMES[0]);
  const response = await fetch(`http://127.0.0.1:${port}/rooms/`, {
    method: "POST",
    redirect: "manual",
    headers: { cookie, "X-CSRFToken": /csrftoken=(\w+)/.exec(cookie)[1] },
    body: new URLSearchParams({ game: "doudizhu", name: NAMES[0] }),
  });
  if (response.status !== 302) throw new Error(`Opening a room gave ${response.status}.`);
  return join(port, response.headers.get("location").split("/").at(-2), NAMES[0]);
}

/** The seats take the `ports` in turn. */
export async function openTable(ports) {
  const seats = [await openRoom(ports[0])];
  for (const name of NAMES.slice(1)) {
    const seat = await join(ports[seats.length % ports.length], seats[0].code, name);
    await seat.ask({ type: "sit", name });
    seats.push(seat);
  }
  return seats;
}

/** One room of `count` full tables. Gives each table's seats, all at one version. */
export async function openParty(ports, count) {
  const host = await openRoom(ports[0]);
  const seats = [host];
  while (seats.length < count * NAMES.length) {
    const name = `Guest ${seats.length}`;
    const seat = await join(ports[0], host.code, name);
    await seat.ask({ type: "sit", name });
    seats.push(seat);
  }
  if (count > 1) await host.ask({ type: "seat_everyone" });
  const tables = Array.from({ length: count }, () => []);
  for (const seat of seats) {
    seat.leave();
    seat.port = ports[Math.floor(seats.indexOf(seat) / NAMES.length) % ports.length];
    await seat.connect();
    tables[seat.view.table.number - 1].push(seat);
  }
  return tables;
}

/** Two bots, and a host on auto who only deals. Calls `onMove` for each change. */
export async function openBotTable(port, onMove) {
  const host = await openRoom(port);
  for (const type of ["add_bot", "add_bot", "auto"]) await host.ask({ type, on: true });
  let dealtAt = null;
  host.onView = () => {
    const { phase, step } = host.view.table;
    onMove();
    if (["lobby", "done"].includes(phase) && dealtAt !== step) {
      dealtAt = step;
      host.send({ type: "deal" });
    }
  };
  host.onView();
}
