/** Everything around the table. The panels that are opened now and then load when they are. */

import { startChecker } from "../check/checker.js";
import { createCheckMark } from "../check/mark.js";
import { gettext } from "../lib/i18n.js";
import { keepAwake } from "../lib/keep-awake.js";
import { toast } from "../lib/toast.js";
import { showConnection } from "./connection.js";
import { openJoin, watchMembership } from "./join.js";
import { onNotice } from "./notice-text.js";
import { showPrompts } from "./prompts.js";

/** @typedef {ReturnType<typeof mountPanels>} Panels */

/**
 * @param {import("../net/room.js").Room} room
 * @param {import("../games/index.js").ControlsOf} controlsOf
 */
export function mountPanels(room, controlsOf) {
  const checker = startChecker(room);

  /**
   * @template Module
   * @param {() => Promise<Module>} load
   * @param {(module: Module) => unknown} open
   * @returns {() => Promise<void>}
   */
  function lazily(load, open) {
    let loading = false;
    let failedBefore = false;
    return async () => {
      if (loading || !room.view) return;
      loading = true;
      const module = await load().catch(() => undefined);
      loading = false;
      if (module) return void open(module);
      // Browsers remember a failed import until the page is loaded again.
      if (failedBefore && room.status === "online") location.reload();
      else toast(gettext("That did not load. Try again in a moment."), { kind: "error" });
      failedBefore = true;
    };
  }

  const openers = {
    openJoin: () => openJoin(room),
    openHost: lazily(
      () => import("./host.js"),
      (module) => module.openHost(room),
    ),
    openInvite: lazily(
      () => import("./invite.js"),
      (module) => module.openInvite(room),
    ),
    openRules: lazily(
      () => import("./rules-sheet.js"),
      (module) => module.openRules(room, controlsOf),
    ),
    openScores: lazily(
      () => import("./scores.js"),
      (module) => module.openScores(room),
    ),
    openCheck: lazily(
      () => import("../check/explanation.js"),
      (module) => module.openExplanation(room, checker),
    ),
  };
  const openMenu = lazily(
    () => import("./menu.js"),
    (module) => module.openMenu(room, openers, controlsOf),
  );

  showConnection(room);
  showPrompts(room);
  watchMembership(room);
  onNotice(room, (text) => toast(text));
  keepAwake();
  return { ...openers, openMenu, checkMark: createCheckMark(room, checker, openers.openCheck) };
}
