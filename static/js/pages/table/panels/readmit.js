/** The room's opener undoes a removal, whoever the host is by now. */

import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { actionOf } from "../../../shared/board/scene.js";
import { entry } from "../../../shared/controls/controls.js";
import { openRosterSheet } from "../../../shared/room/roster.js";

/** @param {import("../../../net/room.js").Room} room */
export function openReadmit(room) {
  openRosterSheet(room, {
    title: gettext("Undo a removal"),
    applies: () => room.can("readmit"),
    render: (view, { former, remembered }) => [
      h("p", null, gettext("Tap a name. They get their place back, and can sit down again.")),
      [...former, ...remembered]
        .filter(({ id }) => actionOf(view, "readmit")?.choices?.includes(id))
        .map(({ id, name }) => entry(name, () => room.send({ type: "readmit", member: id }))),
    ],
  });
}
