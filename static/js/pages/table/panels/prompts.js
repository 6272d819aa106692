/** Strips above the table for what awaits this person: a request for a seat, an offer to the host. */

import { askingStrip } from "../../../features/talk/watching.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { isHost, scorers } from "../../../lib/members.js";
import { patch } from "../../../lib/patch.js";
import { toast } from "../../../lib/toast.js";
import { button } from "../../../shared/controls/button.js";
import { strip } from "../../../shared/controls/strip.js";
import { requestStrips } from "./seat-requests.js";

/** A queue may call for more seats, and scores may be those of an earlier evening. @param {import("../../../lib/protocol.js").Table} table */
const mayNeedOffers = (table) =>
  table.tables > 1 ||
  table.waiting > 0 ||
  table.members.length > table.seats ||
  scorers(table).some(({ score, wins }) => score || wins);

/** @param {import("../../../net/room.js").Room} room */
export function showPrompts(room) {
  const strips = h("div", { class: "prompts", "aria-live": "polite" });
  document.body.prepend(strips);
  let claimDismissed = false;
  let requested = false;
  /** @type {() => HTMLElement | null} */
  let hostsOffer = () => null;
  /** @type {Promise<unknown> | undefined} */
  let loadingOffers;

  /** Nothing is lost if they fail to load: the host's drawer has the same tools. */
  const loadOffers = () =>
    import("../../../features/tables/offers.js").then(
      ({ watchOffers }) => {
        hostsOffer = watchOffers(room, draw);
      },
      () => null,
    );

  function dismissClaim() {
    claimDismissed = true;
    draw();
  }

  /** @param {import("../../../lib/protocol.js").Table} table */
  const claimStrip = ({ waits_for_host }) =>
    strip(
      "claim",
      waits_for_host
        ? gettext("The room is waiting for its host.")
        : gettext("Someone took over as host of your room."),
      button(gettext("Take over as host"), () => room.send({ type: "claim_host" }), "jade small"),
      button(gettext("Not now"), dismissClaim, "small"),
    );

  /** At other times the menu has the claim. @param {import("../../../lib/protocol.js").View} view */
  const isClaimDue = ({ table }) =>
    room.can("claim_host") && (table.waits_for_host || !table.claimable);

  function draw() {
    if (!room.view) return;
    patch(
      strips,
      // Only one request is shown at a time, so that many cannot push the cards off the screen.
      requestStrips(room, room.view)[0] ?? askingStrip(room, room.view) ?? hostsOffer(),
      isClaimDue(room.view) && !claimDismissed && claimStrip(room.view.table),
    );
  }

  room.on("view", (view) => {
    const { you } = view;
    if (!loadingOffers && isHost(view) && mayNeedOffers(view.table)) loadingOffers = loadOffers();
    if (!isClaimDue(view)) claimDismissed = false;
    if (requested && !you.request && !you.member) toast(gettext("The seat was not moved."));
    requested = Boolean(you.request);
    draw();
  });
}
