/** The TV at /tv: it waits until a member sends it a room. */

import "../../lib/old-tvs.js";
import { keepAwake } from "../../lib/keep-awake.js";
import { part } from "../../lib/patch.js";
import { askServer } from "../../net/ask-server.js";

const PAUSE_MS = 1000;

async function ask() {
  const answer = await askServer(part("pairing").dataset.waitingUrl ?? "").catch(() => null);
  if (answer?.destination) location.assign(answer.destination);
  // The code has run out, and loading the page again gives a new one.
  else if (answer?.destination === null) location.reload();
  else setTimeout(ask, PAUSE_MS);
}

keepAwake();
ask();
