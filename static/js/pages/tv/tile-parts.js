/** What every tile is made of: a heading, a list of people, and a foot. Sizes are in its em. */

import { h } from "../../lib/dom.js";
import { bestGrid } from "../../lib/grid.js";
import { format, gettext } from "../../lib/i18n.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";
import { tableName } from "../../shared/room/words.js";

/**
 * @typedef {import("./tile-grid.js").TileSize} TileSize
 * @typedef {import("../../lib/dom.js").Child} Child
 *
 * @typedef {object} Row
 * @property {{id: string, name: string, bot?: boolean}} person
 * @property {Child} [mark]
 * @property {string | false} [lead] The name of their role, if they are the landlord or banker.
 * @property {boolean} [isAwaited]
 * @property {boolean} [isAway]
 *
 * @typedef {object} Content
 * @property {Row[]} rows
 * @property {number} markWidth
 * @property {string} [about] Beside the table's number, where there is room.
 * @property {Child} [note] In the corner.
 * @property {string} [caption]
 * @property {boolean} [isResting] Nothing more will happen there for now.
 */

// These agree with css/tv-tables.css.
const PADDING = 0.6;
const HEAD_HEIGHT = 1.5;
const ROW_HEIGHT = 1.35;
const CAPTION_HEIGHT = 1.4;
const NAME_WIDTH = 9.8;
const AVATAR_WIDTH = 1.9;
const ROLE_WIDTH = 3.6;
/** A caption of more letters than this is set smaller, on two lines. */
const ONE_LINE = 28;
/** People who would make the list's text smaller than this, in rem, are counted and not named. */
const SMALLEST_TEXT = 0.8;

/** @param {Row} row @param {{avatars: boolean, roles: boolean}} room What there is room for. */
function rowElement({ person, mark, lead, isAwaited, isAway }, { avatars, roles }) {
  const looks = [lead && "lead", isAwaited && "to-move", isAway && "away"].filter(Boolean);
  return h(
    "li",
    { class: ["tile-person", ...looks].join(" "), "data-key": person.id },
    avatars && avatar(person),
    nameElement(person),
    lead && h("span", { class: roles ? "tile-role" : "visually-hidden" }, lead),
    mark,
  );
}

/** @param {Content} content @param {TileSize} space What the list may take. */
function peopleElement({ rows, markWidth }, space) {
  const row = { width: NAME_WIDTH + markWidth, height: ROW_HEIGHT };
  let lines = rows.length;
  while (lines > 2 && bestGrid(lines, space, row, 1).scale * space.rem < SMALLEST_TEXT) lines -= 1;
  const grid = bestGrid(lines, space, row, 1);
  const spare = space.width / grid.columns / grid.scale - row.width;
  const [avatars, roles] = [spare >= AVATAR_WIDTH, spare >= AVATAR_WIDTH + ROLE_WIDTH];
  const leadFirst = () => [...rows.filter(({ lead }) => lead), ...rows.filter(({ lead }) => !lead)];
  const listed = lines < rows.length ? leadFirst().slice(0, lines - 1) : rows;
  const count = rows.length - listed.length;
  return h(
    "ul",
    { class: "tile-people", style: { "font-size": `${grid.scale}em`, "--rows": grid.rows } },
    listed.map((each) => rowElement(each, { avatars, roles })),
    count > 0 && h("li", { class: "tile-more" }, format(gettext("and %(count)s more"), { count })),
  );
}

/** @param {number} number @param {Content} content @param {TileSize} size */
export function tileElement(number, content, size) {
  const { caption } = content;
  const [width, height] = [size.width - PADDING, size.height - HEAD_HEIGHT - PADDING / 2];
  const footHeight = caption === undefined ? 0 : CAPTION_HEIGHT;
  const looks = content.isResting ? " resting" : "";
  return h(
    "section",
    { class: `table-tile${looks}`, "aria-label": tableName(number), "data-table": number },
    h(
      "header",
      { class: "tile-head" },
      h("a", { class: "tile-number", href: `?table=${number}` }, tableName(number)),
      h("span", { class: "tile-about clipped" }, content.about),
      h("b", { class: "tile-note" }, content.note),
    ),
    peopleElement(content, { width, height: height - footHeight, rem: size.rem }),
    caption &&
      h("p", { class: `tile-caption${caption.length > ONE_LINE ? " long" : ""}` }, caption),
  );
}
