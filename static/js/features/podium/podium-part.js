/** The podium's place on the page. Its code and styles are fetched once a screen shows it. */

import { needed } from "../../lib/lazy.js";
import { part } from "../../lib/patch.js";
import { addStylesheet } from "../../lib/stylesheet.js";

/** @typedef {import("../../shared/board/scene.js").Scene} Scene */

/** @type {Promise<(scene: Scene) => void> | undefined} */
let loading;

/** @param {import("../../net/room.js").Room} room */
async function load(room) {
  const [podium] = await Promise.all([import("./podium.js"), addStylesheet("podium")]);
  return podium.startPodium(room, part("podium"));
}

/** @type {(room: import("../../net/room.js").Room, scene: Scene) => Promise<void>} */
export async function fillPodium(room, scene) {
  if (part("podium").hidden) return;
  loading = loading ?? needed(room, load(room));
  (await loading)(scene);
}
