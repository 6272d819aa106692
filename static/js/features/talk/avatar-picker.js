/** Choosing one's animal and its colour. A tap takes effect at once. */

import { acting } from "../../lib/act.js";
import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { openLiveSheet } from "../../shared/controls/live-sheet.js";
import { ANIMALS, avatar, COLOURS, colourIndex } from "../../shared/room/avatar.js";

/** Returns the animals' names, in the order of css/avatars.css. */
const animalNames = () => [
  pgettext("avatar", "Panda"),
  pgettext("avatar", "Tiger"),
  pgettext("avatar", "Rabbit"),
  pgettext("avatar", "Fox"),
  pgettext("avatar", "Frog"),
  pgettext("avatar", "Monkey"),
  pgettext("avatar", "Owl"),
  pgettext("avatar", "Cat"),
  pgettext("avatar", "Penguin"),
  pgettext("avatar", "Lion"),
  pgettext("avatar", "Elephant"),
  pgettext("avatar", "Dog"),
  pgettext("avatar", "Dragon"),
  pgettext("avatar", "Koala"),
  pgettext("avatar", "Chick"),
  pgettext("avatar", "Ox"),
  pgettext("avatar", "Octopus"),
  pgettext("avatar", "Sheep"),
  pgettext("avatar", "Bear"),
  pgettext("avatar", "Goldfish"),
  pgettext("avatar", "Mouse"),
  pgettext("avatar", "Zebra"),
  pgettext("avatar", "Crab"),
  pgettext("avatar", "Pig"),
];

/** Returns the colours' names, in the order of COLOURS. */
const colourNames = () => [
  pgettext("avatar", "Green"),
  pgettext("avatar", "Light blue"),
  pgettext("avatar", "Pink"),
  pgettext("avatar", "Yellow"),
  pgettext("avatar", "Purple"),
  pgettext("avatar", "Turquoise"),
  pgettext("avatar", "Orange"),
  pgettext("avatar", "Red"),
  pgettext("avatar", "White"),
  pgettext("avatar", "Blue"),
];

/** Returns an animal's avatar numbers, in the order of COLOURS. @param {number} animal */
const numbersOf = (animal) =>
  COLOURS.map((_, turn) => turn * ANIMALS + animal).sort((a, b) => colourIndex(a) - colourIndex(b));

/** @param {import("../../net/room.js").Room} room */
export function openAvatarPicker(room) {
  /** @param {import("../../lib/protocol.js").View} view */
  function render({ table, you }) {
    const people = (room.roster ?? table).members;
    const me = [...table.members, ...people].find(({ id }) => id === you.member);
    if (!me) return null;
    const taken = people
      .filter(({ id, bot, presence }) => id !== me.id && !bot && presence !== "gone")
      .map((person) => person.avatar);
    const [ownAnimal, ownColour] = [me.avatar % ANIMALS, colourIndex(me.avatar)];

    /** @type {(number: number, label: string) => HTMLElement} */
    const choice = (number, label) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": label,
          "aria-pressed": number === me.avatar,
          disabled: taken.includes(number),
          ...acting(() => room.send({ type: "set_avatar", avatar: number })),
        },
        avatar({ id: "", name: "", avatar: number }),
      );

    /**
     * Offers an animal in the viewer's colour, or in another if somebody has that avatar.
     * @type {(name: string, animal: number) => HTMLElement}
     */
    function animalChoice(name, animal) {
      const numbers = numbersOf(animal);
      const free = [numbers[ownColour], ...numbers].find((number) => !taken.includes(number));
      return choice(free ?? animal, name);
    }

    /** @type {(label: string, choices: HTMLElement[]) => HTMLElement} */
    const group = (label, choices) =>
      h(
        "fieldset",
        { class: "field" },
        h("legend", { class: "label" }, label),
        h("div", { class: "avatar-choices" }, choices),
      );

    return [
      group(gettext("Animal"), animalNames().map(animalChoice)),
      group(
        gettext("Colour"),
        colourNames().map((name, colour) => choice(numbersOf(ownAnimal)[colour], name)),
      ),
    ];
  }

  const onClose = room.watch("roster", () => sheet.refresh());
  const sheet = openLiveSheet(room, { title: gettext("My picture"), render, onClose });
}
