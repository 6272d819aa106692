// The floor: a bare `ws` server with the stand-in game. It has no identity, clock or storage.
// Its messages have the shape of Paizhuo's, so the generator does the same work for both.

import { WebSocketServer } from "ws";
import { DECK, deal, newTable, play, viewFor } from "./stand-in.js";

const PADDING = "x".repeat(Number(process.argv[2]));
const rooms = new Map();

function shuffled() {
  const cards = [...DECK];
  for (let index = cards.length - 1; index > 0; index--) {
    const other = Math.floor(Math.random() * (index + 1));
    [cards[index], cards[other]] = [cards[other], cards[index]];
  }
  return cards;
}

function show(room, seat, ack) {
  const view = { type: "view", version: room.version, ...viewFor(room.table, seat, PADDING), ack };
  room.sockets[seat].send(JSON.stringify(view));
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`Listening on 127.0.0.1:${server.address().port}`);
});

server.on("connection", (socket, request) => {
  if (!rooms.has(request.url)) {
    rooms.set(request.url, { table: newTable(), version: 0, sockets: [] });
  }
  const room = rooms.get(request.url);
  const seat = room.sockets.push(socket) - 1;
  show(room, seat);
  socket.on("message", (data) => {
    const command = JSON.parse(data);
    if (command.type === "deal") deal(room.table, shuffled());
    else play(room.table, seat, command.cards ?? []);
    room.version++;
    for (const each of room.sockets.keys()) {
      show(room, each, each === seat ? command.id : undefined);
    }
  });
});
