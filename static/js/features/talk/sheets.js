/** This folder's sheets. They lead to one another, so they load together. */

export { openAvatarPicker } from "./avatar-picker.js";
export { openPerson, openWatchable, openWatchers } from "./person-sheet.js";
export { openTalk } from "./talk-sheet.js";
