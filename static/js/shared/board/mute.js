import { gettext } from "../../lib/i18n.js";
import { getPreference, setPreference } from "../../lib/preferences.js";
import { iconButton } from "../controls/button.js";

/** @param {boolean} [blocked] The browser allows no sound yet; pressing the button will change that. */
export function muteButton(blocked = false) {
  const muted = blocked || getPreference("muted", false);
  const label = muted ? gettext("Turn sound on") : gettext("Turn sound off");
  return iconButton(muted ? "muted" : "sound", label, () => setPreference("muted", !muted), "mute");
}
