/** What every tile is made of: a heading, a list of people, and a foot. Sizes are in its em. */

import { h } from "../../lib/dom.js";
import { bestGrid } from "../../lib/grid.js";
import { format, gettext } from "../../lib/i18n.js";
import { avatar } from "../../shared/room/avatar.js";
import { nameElement } from "../../shared/room/name.js";

/**
 * @typedef {import("./tile-grid.js").TileSize} TileSize
 * @typedef {import("../../lib/dom.js").Child} Child
 *
 * @typedef {object} Row
 * @property {{id: string, name: string, bot?: boolean}} person
 * @property {Child} [mark]
 * @property {import("../../shared/room/avatar.js").Hat | null} [hat]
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
 * @property {import("../../shared/board/game-types.js").Shown | null} [shown]
 * @property {boolean} [isResting] Nothing more will happen there for now.
 */

// These agree with css/tv-tables.css.
const NARROW_BELOW = 12.5;
const PADDING = 0.6;
const CAPTION_HEIGHT = 1.4;
const NAME_WIDTH = 7.2;
const AVATAR_WIDTH = 1.9;
const CARD_HEIGHT = 1.4; // of its width
const CARD_STEP = 0.42;
const CARDS_HEIGHT = { least: 2, most: 6.5 };
const ROLE_WIDTH = 4.4;
/** People who would make the list's text smaller than this, in rem, are counted and not named. */
const SMALLEST_TEXT = 0.68;

/** @param {number} number */
export const tableName = (number) => format(gettext("Table %(number)s"), { number });

/** @param {Row} row @param {{avatars: boolean, roles: boolean}} room What there is room for. */
function rowElement({ person, mark, hat, lead, isAwaited, isAway }, { avatars, roles }) {
  const looks = [lead && "lead", isAwaited && "to-move", isAway && "away"].filter(Boolean);
  return h(
    "li",
    { class: ["tile-person", ...looks].join(" "), "data-key": person.id },
    avatars && avatar(person, hat),
    nameElement(person),
    lead && h("span", { class: roles ? "tile-role" : "visually-hidden" }, lead),
    mark,
  );
}

/** @param {Content} content @param {TileSize} space What the list may take. @param {number} rowHeight */
function peopleElement({ rows, markWidth }, space, rowHeight) {
  const avatars = space.width + PADDING >= NARROW_BELOW;
  const row = { width: NAME_WIDTH + markWidth + (avatars ? AVATAR_WIDTH : 0), height: rowHeight };
  let lines = rows.length;
  while (lines > 2 && bestGrid(lines, space, row, 1).scale * space.rem < SMALLEST_TEXT) lines -= 1;
  const grid = bestGrid(lines, space, row, 1);
  const roles = space.width / grid.columns / grid.scale >= row.width + ROLE_WIDTH;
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

/** @param {import("../../shared/board/game-types.js").Shown} shown @param {number} width @param {number} height */
function cardsElement({ cards, count }, width, height) {
  const cardWidth = Math.min(height / CARD_HEIGHT, width / (1 + CARD_STEP * (count - 1)));
  return h("div", { class: "tile-cards", style: { "--card-width": `${cardWidth}em` } }, cards);
}

/** @param {number} number @param {Content} content @param {TileSize} size */
export function tileElement(number, content, size) {
  const { rows, shown, caption } = content;
  const isNarrow = size.width < NARROW_BELOW;
  const [headHeight, rowHeight] = isNarrow ? [1.5, 1.25] : [1.9, 1.55];
  const [width, height] = [size.width - PADDING, size.height - headHeight - PADDING / 2];
  const spare = Math.min(height - rows.length * rowHeight, CARDS_HEIGHT.most + CAPTION_HEIGHT);
  const hasFoot = caption !== undefined;
  const footHeight = hasFoot ? Math.max(spare, CAPTION_HEIGHT) : 0;
  const hasCards = shown && spare >= CARDS_HEIGHT.least;
  const hasCaption = !hasCards || spare >= CARDS_HEIGHT.least + 0.6 + CAPTION_HEIGHT;
  const cardsHeight = footHeight - (hasCaption ? CAPTION_HEIGHT : 0) - 0.2;
  const looks = `${isNarrow ? " narrow" : ""}${content.isResting ? " resting" : ""}`;
  return h(
    "section",
    { class: `table-tile${looks}`, "aria-label": tableName(number), "data-table": number },
    h(
      "header",
      { class: "tile-head" },
      h("a", { class: "tile-number", href: `?table=${number}` }, tableName(number)),
      h("span", { class: "tile-about clipped" }, !isNarrow && content.about),
      h("b", { class: "tile-note" }, content.note),
    ),
    peopleElement(content, { width, height: height - footHeight, rem: size.rem }, rowHeight),
    hasFoot &&
      h(
        "div",
        { class: "tile-foot", style: { height: `${footHeight}em` } },
        hasCards && cardsElement(shown, width, cardsHeight),
        h("p", { class: hasCaption ? "tile-caption clipped" : "visually-hidden" }, caption),
      ),
  );
}
