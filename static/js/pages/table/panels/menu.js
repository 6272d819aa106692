/** The menu has what the top bar lacks. What is needed in mid-game comes first; the rest is folded. */

import { gettext } from "../../../lib/i18n.js";
import { holdsCards, isHost, maySitDown, memberOf } from "../../../lib/members.js";
import { getPreference, setPreference } from "../../../lib/preferences.js";
import { askForText, confirmFirst } from "../../../shared/controls/ask.js";
import { chooser, entry, fold, section, toggle } from "../../../shared/controls/controls.js";
import { confirmDeletion } from "../../../shared/controls/forms.js";
import { LANGUAGES, setLanguage } from "../../../shared/controls/language.js";
import { openLiveSheet } from "../../../shared/controls/live-sheet.js";
import { askForNewPin } from "../../../shared/room/pin.js";
import { openReadmit } from "./readmit.js";
import { openMoveSeat, openTvLink } from "./share.js";

/**
 * @typedef {import("../../../net/room.js").Room} Room
 * @typedef {import("../../../lib/protocol.js").View} View
 */

/**
 * @param {Room} room
 * @param {Record<string, () => unknown>} panels
 * @param {import("../../../shared/board/game-types.js").ControlsOf} controlsOf
 */
export function openMenu(room, panels, controlsOf) {
  /** Open another panel in the menu's place. @param {() => unknown} open */
  const instead = (open) => () => {
    sheet.close();
    open();
  };

  /** The menu stays, and shows the entry as pending, until the answer. @param {() => unknown} send */
  const thenClose = (send) => async () => {
    await send();
    sheet.close();
  };

  /** @type {(label: string, key: string, fallback: boolean, help?: string) => HTMLElement} */
  const preference = (label, key, fallback, help) =>
    toggle(label, getPreference(key, fallback), (on) => remember(key, on), help);

  /** @type {(key: string, value: boolean) => void} */
  function remember(key, value) {
    setPreference(key, value);
    sheet.refresh();
  }

  /** Lists what the viewer can do about their seat just now. @param {View} view */
  function yourPlace(view) {
    const { member, name } = view.you;
    const me = memberOf(view, member);
    const claim = () => room.send({ type: "claim_host" });
    return section(
      name ?? gettext("You are watching"),
      (!member || maySitDown(view)) &&
        entry(gettext("Sit down"), (member ? thenClose : instead)(panels.openJoin)),
      controlsOf(view.table.game)?.menuMoves?.map(
        ({ type, label, make }) => room.can(type) && entry(label, instead(make)),
      ),
      room.can("readmit") &&
        entry(
          gettext("Undo a removal"),
          instead(() => openReadmit(room)),
        ),
      room.can("claim_host") && entry(gettext("Take over as host"), thenClose(claim)),
      me &&
        me.seat !== null &&
        toggle(gettext("Auto-play"), me.auto, (on) => room.send({ type: "auto", on })),
      room.can("stand") &&
        entry(
          me?.seat === null ? gettext("Leave the queue") : gettext("Stand up"),
          thenClose(() => stand(room)),
          { help: gettext("You keep your name and your score.") },
        ),
    );
  }

  /** @param {string} name @param {boolean} hasPin */
  const aboutYou = (name, hasPin) =>
    fold(
      gettext("My name, picture and seat"),
      entry(gettext("Change my name"), () => rename(room, name)),
      entry(gettext("Change my picture"), panels.openAvatars),
      entry(
        hasPin ? gettext("Change my PIN") : gettext("Set a PIN"),
        () => askForNewPin(room, hasPin),
        {
          help: gettext("Come back on any phone, without the host."),
        },
      ),
      entry(gettext("Move my seat"), () => openMoveSeat(room), {
        help: gettext("Go on in another browser or on another phone."),
      }),
      room.can("leave") &&
        entry(
          gettext("Leave the room"),
          instead(() => confirmLeaving(room)),
        ),
    );

  const sheet = openLiveSheet(room, {
    title: gettext("Menu"),
    render: (view) => [
      entry(gettext("Invite friends"), instead(panels.openInvite)),
      yourPlace(view),
      // These two are never folded: whoever needs them cannot read the name of a fold.
      preference(gettext("Large print"), "largePrint", false),
      chooser(gettext("Language"), LANGUAGES, document.documentElement.lang, setLanguage),
      view.you.name !== null &&
        aboutYou(view.you.name, Boolean(memberOf(view, view.you.member)?.has_pin)),
      fold(
        gettext("On this phone"),
        "speechSynthesis" in window &&
          preference(gettext("Speech"), "speech", true, gettext("Say each play aloud.")),
        controlsOf(view.table.game)?.switches?.map((each) =>
          preference(each.label, each.preference, false, each.help),
        ),
      ),
      fold(
        gettext("More"),
        entry(gettext("Show on a TV"), () => openTvLink(room)),
        entry(gettext("History and replays"), `/r/${room.code}/rounds/`),
        entry(gettext("Is the deal fair?"), panels.openCheck),
        entry(gettext("Referee for real cards"), "/judge/"),
        view.you.may_delete &&
          !isHost(view) &&
          entry(gettext("Delete this room"), () => confirmDeletion(room), { danger: true }),
        entry(gettext("Go to the lobby"), "/"),
      ),
    ],
  });
}

/** @type {(room: Room, value: string) => void} */
function rename(room, value) {
  askForText({
    title: gettext("Change my name"),
    label: gettext("Your name"),
    value,
    async save(name) {
      const answer = await room.send({ type: "rename", name }, { quiet: true });
      if (answer.type === "error") return answer.message;
      setPreference("name", name.trim());
    },
  });
}

/** @param {Room} room */
function confirmLeaving(room) {
  confirmFirst({
    title: gettext("Leave the room?"),
    text: gettext("Your points stay on the scoreboard under your name. You can join again."),
    action: gettext("Leave"),
    onConfirm: () => room.send({ type: "leave" }),
  });
}

/** @param {Room} room */
function stand(room) {
  const view = /** @type {View} */ (room.view);
  const onConfirm = () => room.send({ type: "stand" });
  if (!holdsCards(view, view.you.member)) return onConfirm();
  confirmFirst({
    title: gettext("Stand up in mid-round?"),
    text: gettext(
      "The table plays out your hand as if your time had run out. The points are yours.",
    ),
    action: gettext("Stand up"),
    onConfirm,
  });
}
