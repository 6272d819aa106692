/** Which of the server's addresses other devices are sent to. */

import { gettext } from "./i18n.js";
import { page } from "./page.js";
import { getPreference } from "./preferences.js";

/** @param {{url: string}} invitation */
export const hostOf = ({ url }) => new URL(url).host;

/**
 * Returns the invitation that was chosen under Invite, or else the one most likely to work.
 * @returns {import("./page.js").Invitation | undefined} None when the server is on no network.
 */
export function chosenInvitation() {
  const address = getPreference("address", "");
  return page.invitations.find((each) => hostOf(each) === address) ?? page.invitations[0];
}

export const whoReadsTheTunnel = () =>
  gettext("Cloudflare carries this link, and can read all that passes through it, cards included.");
