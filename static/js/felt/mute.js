import { gettext } from "../lib/i18n.js";
import { getPreference, setPreference } from "../lib/preferences.js";
import { iconButton } from "./button.js";

export function muteButton() {
  const muted = getPreference("muted", false);
  const label = muted ? gettext("Turn sound on") : gettext("Turn sound off");
  return iconButton(muted ? "muted" : "sound", label, () => setPreference("muted", !muted), "mute");
}
