/** Everything around the table. The panels that are opened now and then load when they are. */

import { startChecker } from "../../../features/deal-check/checker.js";
import { createCheckMark } from "../../../features/deal-check/mark.js";
import { tellOfTableChanges } from "../../../features/tables/follow.js";
import { loadTalkSheets, openTappedPerson } from "../../../features/talk/tapping.js";
import { keepAwake } from "../../../lib/keep-awake.js";
import { lazily, needed } from "../../../lib/lazy.js";
import { page } from "../../../lib/page.js";
import { addStylesheet } from "../../../lib/stylesheet.js";
import { toast } from "../../../lib/toast.js";
import { showConnection } from "../../../shared/room/connection.js";
import { onNotice } from "../../../shared/room/notice-text.js";
import { openJoin, watchMembership } from "./join.js";
import { showPrompts } from "./prompts.js";
import { tellOfTimeouts } from "./timeouts.js";

/** @typedef {ReturnType<typeof mountPanels>} Panels */

/**
 * @param {import("../../../net/room.js").Room} room
 * @param {import("../../../shared/board/game-types.js").ControlsOf} controlsOf
 * @param {import("../revealed.js").Revealed} revealed
 */
export function mountPanels(room, controlsOf, revealed) {
  const checker = startChecker(room);

  /**
   * @template Module
   * @param {() => Promise<Module>} load
   * @param {(module: Module, subject: any) => unknown} open
   */
  function opener(load, open) {
    const withModule = lazily(room, load);
    let opening = false;
    return async (/** @type {unknown} */ subject = null) => {
      if (opening) return;
      opening = true;
      await withModule((module) => open(module, subject)).finally(() => {
        opening = false;
      });
    };
  }

  const openers = {
    openJoin: () => openJoin(room),
    openJoinAudience: () => openJoin(room, true),
    openHost: opener(
      () => import("./host.js"),
      (module) => module.openHost(room),
    ),
    openInvite: opener(
      () => import("./invite.js"),
      (module) => module.openInvite(room),
    ),
    openRules: opener(
      () => import("./rules-sheet.js"),
      (module) => module.openRules(room, controlsOf),
    ),
    openScores: opener(
      () => Promise.all([import("./scores.js"), addStylesheet("scores")]),
      ([module]) => module.openScores(room, revealed),
    ),
    openPicture: opener(
      () => import("../../../shared/picture/sheet.js"),
      (module) => module.openLatestPicture(room),
    ),
    openTables: opener(
      () => import("../../../features/tables/plan.js"),
      (module) => module.openFloorPlan(room),
    ),
    openTalk: opener(loadTalkSheets, (module) => module.openTalk(room)),
    openAvatars: opener(loadTalkSheets, (module) => module.openAvatarPicker(room)),
    openPerson: opener(loadTalkSheets, (module, id) => module.openPerson(room, id)),
    openWatchable: opener(loadTalkSheets, (module) => module.openWatchable(room)),
    openWatchers: opener(loadTalkSheets, (module) => module.openWatchers(room)),
    openScorepad: opener(
      () => import("../../../features/scorepad/pad.js"),
      (module) => module.openScorepad(room),
    ),
    openAddPerson: opener(
      () => import("../../../features/host/host-table.js"),
      (module) => module.openAddPerson(room, room.view?.table.number),
    ),
    openCheck: opener(
      () => import("../../../features/deal-check/explanation.js"),
      (module) => module.openExplanation(room, checker),
    ),
  };
  const openMenu = opener(
    () => import("./menu.js"),
    (module) => module.openMenu(room, openers, controlsOf),
  );

  openTappedPerson(room, openers);
  showConnection(room);
  // It is loaded now, since it is needed when nothing can be loaded any more.
  const { moving_key } = page;
  if (moving_key) {
    needed(room, import("./moving-link.js")).then((module) =>
      module.followMovingLink(room, moving_key),
    );
  }
  showPrompts(room);
  watchMembership(room);
  tellOfTableChanges(room);
  onNotice(room, toast);
  tellOfTimeouts(room);
  keepAwake();
  return { ...openers, openMenu, checkMark: createCheckMark(room, checker, openers.openCheck) };
}
