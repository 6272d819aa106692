// boardgame.io through its lobby API and socket.io's frames. Its own client would also run the
// game's reducer for every move, and so make the generator the limit.

import { openSocket, Seat } from "./socket.js";

const GAME = "stand-in";
const [OPEN, PING, PONG] = ["0", "2", "3"];
const CONNECT = `40/${GAME},`;
const EVENT = `42/${GAME},`;

class BoardgameSeat extends Seat {
  constructor(port, matchID, playerID, credentials) {
    super();
    Object.assign(this, { port, matchID, playerID, credentials });
  }

  connect() {
    const socket = openSocket(this.port, "/socket.io/?EIO=4&transport=websocket");
    return this.attach(socket, (data) => this.receive(data.toString()));
  }

  receive(text) {
    if (text.startsWith(EVENT)) {
      const [event, , body] = JSON.parse(text.slice(EVENT.length));
      const state = event === "sync" ? body.state : body;
      if (event !== "matchData") this.see({ version: state._stateID, ...state.G }, text.length);
    } else if (text.startsWith(CONNECT)) {
      this.emit("sync", this.matchID, this.playerID, this.credentials, 3);
    } else if (text.startsWith(OPEN)) this.socket.send(CONNECT);
    else if (text === PING) this.socket.send(PONG);
  }

  send({ type, cards }) {
    const { matchID, playerID, credentials } = this;
    const payload = { type, args: cards ? [cards] : [], playerID, credentials };
    this.emit("update", { type: "MAKE_MOVE", payload }, this.view.version, matchID, playerID);
  }

  emit(...event) {
    this.socket.send(EVENT + JSON.stringify(event));
  }
}

async function post(port, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/games/${GAME}/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.json();
}

export async function openTable([port]) {
  const { matchID } = await post(port, "create", { numPlayers: 3 });
  const seats = [];
  for (const playerID of "012") {
    const joined = await post(port, `${matchID}/join`, { playerID, playerName: playerID });
    seats.push(new BoardgameSeat(port, matchID, playerID, joined.playerCredentials));
    await seats.at(-1).connect();
  }
  return seats;
}
