/** The floor plan: everyone in the room, table by table. The host taps a person to move them. */

import { DRAMAS } from "../../games/dramas.js";
import { h } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
import { isAway, isHost } from "../../lib/members.js";
import { plain } from "../../lib/points.js";
import { gameTitle } from "../../lib/rules-text.js";
import { addStylesheet } from "../../lib/stylesheet.js";
import { button } from "../../shared/controls/button.js";
import { avatar } from "../../shared/room/avatar.js";
import { matchIsOn } from "../../shared/room/match-state.js";
import { nameElement } from "../../shared/room/name.js";
import {
  freeSeats,
  isInRound,
  openRosterSheet,
  queuedAt,
  seatedAt,
} from "../../shared/room/roster.js";
import { tableName, tableState } from "../../shared/room/words.js";
import { needsSecondDeck, openNewTable, secondDeckButton } from "../host/host-game.js";
import { openMember } from "../host/host-member.js";
import { followButtons } from "./follow-sheet.js";
import { openTable } from "./table-sheet.js";

/**
 * @typedef {import("../../net/room.js").Room} Room
 * @typedef {import("../../lib/protocol.js").View} View
 * @typedef {import("../../shared/room/roster.js").Roster} Roster
 * @typedef {import("../../shared/room/roster.js").Line} Line
 * @typedef {Roster["members"][0] | Roster["former"][0]} Anyone
 */

const REFRESH_MS = 500;
/** A room with more people than this gets a field to find a name. */
const MOST_WITHOUT_SEARCH = 20;

/** @param {Room} room */
export async function openFloorPlan(room) {
  const drawPlan = await floorPlan(room, () => sheet.refresh());
  let timer = 0;
  function refreshSoon() {
    if (timer) return;
    timer = setTimeout(() => {
      timer = 0;
      sheet.refresh();
    }, REFRESH_MS);
  }
  const sheet = openRosterSheet(room, {
    title: gettext("People and tables"),
    className: "tall",
    // Only those who look on are sent every table's moves, from which the cards left are known.
    onClose: room.view?.you.table === null ? room.watch("tables", refreshSoon) : undefined,
    render: (view, roster) => [
      view.table.title && h("h3", null, h("bdi", null, view.table.title)),
      view.you.table === null && roster.tables.length > 1 && followButtons(room),
      drawPlan(view, roster),
    ],
  });
}

/** Case, width and spacing do not matter in a search. @param {string} text */
const searchKey = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/**
 * @param {Room} room
 * @param {() => void} redraw Called when another name is looked for.
 * @returns {Promise<(view: View, roster: Roster) => HTMLElement>} Draws the plan.
 */
export async function floorPlan(room, redraw) {
  await addStylesheet("floor-plan").catch(() => null);
  let wanted = "";

  /** @param {Event} event */
  function oninput(event) {
    wanted = searchKey(/** @type {HTMLInputElement} */ (event.target).value);
    redraw();
  }

  return (view, roster) => {
    const searches = wanted !== "" || roster.members.length > MOST_WITHOUT_SEARCH;
    /** @param {Anyone[]} people */
    const found = (people) => people.filter(({ name }) => searchKey(name).includes(wanted));
    // The viewer's own table comes first, so that it is in view among forty.
    const rank = (/** @type {Line} */ { number }) => (number === view.you.table ? 0 : number);
    const tables = [...roster.tables].sort((one, other) => rank(one) - rank(other));
    const cards = tables.flatMap((line) => {
      const people = found([...seatedAt(roster, line), ...queuedAt(roster, line)]);
      return wanted && people.length === 0 ? [] : tableCard(room, view, roster, line, people);
    });
    const unseated = roster.members.filter(({ table, bot, score }) => !table && (!bot || score));
    const others = found([...unseated, ...roster.former]);
    if (others.length > 0) cards.push(othersCard(room, view, others));
    const label = gettext("Find a name");
    const field = { type: "search", autocomplete: "off", placeholder: label, "aria-label": label };
    return h(
      "div",
      { "data-key": "plan" },
      isHost(view) && hostsButtons(room),
      searches && h("input", { ...field, class: "input floor-search", oninput }),
      h("div", { class: "floor-plan", "data-key": "cards" }, cards),
      cards.length === 0 && h("p", { class: "muted" }, gettext("Nobody here has that name.")),
    );
  };
}

/** @param {Room} room */
const hostsButtons = (room) =>
  h(
    "div",
    { class: "row answers floor-actions" },
    room.can("add_table") && button(gettext("Open a table"), () => openNewTable(room), "small"),
    room.can("seat_everyone") &&
      button(gettext("Seat everyone"), () => room.send({ type: "seat_everyone" }), "jade small"),
  );

/** @type {(room: Room, view: View, roster: Roster, line: Line, people: Anyone[]) => HTMLElement} */
function tableCard(room, view, roster, line, people) {
  const [several, own] = [roster.tables.length > 1, line.number === view.you.table];
  const free = freeSeats(roster, line);
  const notes = [
    tableState(line),
    free > 0 &&
      format(ngettext("%(count)s free seat", "%(count)s free seats", free), { count: free }),
  ];
  const offersDeck = isHost(view) && !matchIsOn(view.table) && needsSecondDeck(roster, line);
  /** A tap anywhere opens the table, except on a button that has another job. @param {Event} event */
  function onclick({ target }) {
    const isTaken = /** @type {Element} */ (target).closest("button:not(.floor-table-head)");
    if (several && !isTaken) openTable(room, line.number);
  }
  const head = h(
    "button",
    { type: "button", class: "floor-table-head leads" },
    h("b", null, tableName(line.number)),
    own && h("span", { class: "tag" }, gettext("Your table")),
    h("span", { class: "clipped grow" }, gameTitle(line)),
  );
  const looks = `floor-table${several && own ? " own-table" : ""}`;
  return h(
    "div",
    { class: looks, "data-key": `table-${line.number}`, onclick },
    several && head,
    offersDeck && secondDeckButton(room, line, "primary small"),
    peopleElement(room, view, people),
    h("small", null, notes.filter(Boolean).join(" · ")),
  );
}

/** @type {(room: Room, view: View, people: Anyone[]) => HTMLElement} */
const othersCard = (room, view, people) =>
  h(
    "div",
    { class: "floor-table", "data-key": "others" },
    h("b", { class: "floor-table-head" }, gettext("Not at a table")),
    peopleElement(room, view, people),
  );

/** @type {(room: Room, view: View, people: Anyone[]) => HTMLElement} */
function peopleElement(room, view, people) {
  /** @param {Anyone} person */
  function personElement(person) {
    const { id, score } = person;
    const looks = { class: `floor-person${isAway(person) ? " away" : ""}`, "data-key": id };
    const points = ngettext("%(score)s pt", "%(score)s pts", Math.abs(score));
    const parts = [
      avatar(person),
      nameElement(person),
      h("small", null, format(points, { score: plain(score) })),
      h("small", null, noteOn(room, person)),
    ];
    const onclick = () => openMember(room, person);
    return isHost(view)
      ? h("button", { ...looks, type: "button", "data-id": id, onclick }, parts)
      : h("span", looks, parts);
  }
  return h("div", { class: "floor-people", "data-key": "people" }, people.map(personElement));
}

/** Says what is unusual about a person, or else what they hold. @type {(room: Room, person: Anyone) => string | undefined} */
function noteOn({ tables }, person) {
  if (!("seat" in person)) {
    return person.presence === "removed" ? gettext("Removed") : gettext("Left the room");
  }
  if (person.table !== null && person.seat === null) return gettext("In the queue");
  const table = tables?.find(({ number }) => number === person.table);
  const player = table?.round?.players.find(({ member }) => member === person.id);
  const holding = player && table && isInRound(table) && DRAMAS[table.game].holdingText?.(player);
  if (holding) return holding;
  if (isAway(person)) return gettext("Away");
  return person.muted ? gettext("Muted") : undefined;
}
