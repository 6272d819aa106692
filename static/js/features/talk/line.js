/** A line of talk, in a bubble or in the sheet's list, and in words for a screen reader. */

import { h } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { avatar } from "../../shared/room/avatar.js";
import { emotePicture, emoteText } from "./emotes.js";

/** @typedef {import("./listen.js").Line} Line */

/** @param {Line} line */
function wordsOf({ text, emote = "", target }) {
  if (text !== undefined) return text;
  if (target?.name === undefined) return emoteText(emote);
  const thing = { thing: emoteText(emote), name: target.name };
  return format(gettext("%(thing)s for %(name)s"), thing);
}

/** @param {Line} line */
export const lineText = (line) => `${line.sender.name}: ${wordsOf(line)}`;

/** A set phrase is read aloud. Typed text is not, since a TV would say it to the whole room. @param {Line} line */
export const phraseOf = ({ emote }) =>
  emote && !emotePicture(emote) ? emoteText(emote) : undefined;

/** @param {Line} line */
export function lineContent(line) {
  const picture = emotePicture(line.emote ?? "");
  const wordless = picture && !line.target;
  return [
    avatar(line.sender),
    h(
      "span",
      { class: "said" },
      h("bdi", { class: "said-by" }, line.sender.name),
      " ",
      h("bdi", { class: wordless ? "visually-hidden" : null }, wordsOf(line)),
    ),
    picture,
  ];
}
