// boardgame.io with the stand-in game, at its fastest: matches in memory and no undo history.

import { createRequire } from "node:module";
import { DECK, deal, newTable, play, SEATS, viewFor } from "./stand-in.js";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

// With boardgame.io's own envelope, this brings a message to the size of Paizhuo's.
const PADDING = "x".repeat(Number(process.argv[2]));

function move({ G, playerID, events }, cards) {
  if (!play(G, Number(playerID), cards)) return INVALID_MOVE;
  events.endTurn({ next: String(G.turn) });
}

const game = {
  name: "stand-in",
  minPlayers: SEATS.length,
  maxPlayers: SEATS.length,
  disableUndo: true,
  setup: newTable,
  playerView: ({ G, playerID }) => viewFor(G, Number(playerID), PADDING),
  moves: {
    deal({ G, random, events }) {
      deal(G, random.Shuffle(DECK));
      events.endTurn({ next: String(G.turn) });
    },
    play: move,
    pass: (context) => move(context, []),
  },
};

const { app, ...server } = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `run` takes no host, and would listen on every address.
const listen = app.listen.bind(app);
app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
console.log(`Listening on 127.0.0.1:${appServer.address().port}`);
