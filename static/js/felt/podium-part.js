/** The podium's place on the page. Its drawing is fetched when it is first shown. */

import { needed } from "../lib/lazy.js";
import { part } from "../lib/patch.js";

/** @type {(room: import("../net/room.js").Room, scene: import("./scene.js").Scene, shown: boolean) => void} */
export function drawPodium(room, scene, shown) {
  part("podium").hidden = !shown;
  if (!shown) return;
  needed(room, import("./podium.js")).then(({ showPodium }) => showPodium(part("podium"), scene));
}
