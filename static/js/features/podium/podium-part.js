/** The podium's place on the page. Its code and its standings are fetched once a screen shows it. */

import { needed } from "../../lib/lazy.js";
import { part } from "../../lib/patch.js";

/** @type {Promise<typeof import("./podium.js")> | undefined} */
let loading;

/** @param {import("../../net/room.js").Room} room */
async function load(room) {
  const podium = await import("./podium.js");
  await podium.loadPodium(room);
  return podium;
}

/** @type {(room: import("../../net/room.js").Room, scene: import("../../shared/board/scene.js").Scene) => Promise<void>} */
export async function fillPodium(room, scene) {
  if (part("podium").hidden) return;
  loading = loading ?? needed(room, load(room));
  (await loading).patchPodium(room, part("podium"), scene);
}
