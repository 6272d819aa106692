/** What the table's page shows only to someone who looks on. Players never load it. */

import { tellWatcher, watcherButton } from "../../features/talk/watcher.js";
import { gettext } from "../../lib/i18n.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { actionOf } from "../../shared/board/scene.js";
import { actionButton, SECONDARY } from "../../shared/controls/button.js";
import { callingElement } from "./calling.js";

/**
 * @param {import("./header.js").Phone} phone
 * @returns {Promise<(scene: import("../../shared/board/scene.js").Scene) => import("../../lib/dom.js").Leaf[]>}
 *   Draws what goes before the other buttons.
 */
export async function startOnlooker({ room, panels }) {
  tellWatcher(room);
  await addStylesheet("onlooker").catch(() => null);
  const label = gettext("Chat and call the winner");
  return (scene) => [
    callingElement(room, scene),
    watcherButton({ room, panels }, scene),
    actionOf(scene, "join_audience") &&
      actionButton("join-audience", label, panels.openJoinAudience, SECONDARY),
  ];
}
