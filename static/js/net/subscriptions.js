/** The parts of a room besides its own table, each sent for as long as something on the page watches. */

/**
 * @typedef {object} Parts Each is null until it has come, and while nothing watches it.
 * @property {import("../lib/protocol.js").Roster | null} roster Everyone, and a line for each table.
 * @property {import("../lib/protocol.js").Table[] | null} tables All that is public of every table.
 *
 * @typedef {keyof Parts} PartName
 */

/** @type {PartName[]} */
const NAMES = ["roster", "tables"];

/**
 * @param {Parts} parts Where the latest are kept.
 * @param {(names: PartName[]) => void} subscribe Tells the server which are wanted.
 */
export function createSubscriptions(parts, subscribe) {
  const watchers = { roster: 0, tables: 0 };

  /** It waits for the script to finish, so that a sheet that replaces another keeps its roster. */
  const tellServerSoon = () =>
    Promise.resolve().then(() => {
      for (const name of NAMES) if (watchers[name] === 0) parts[name] = null;
      subscribe(NAMES.filter((name) => watchers[name] > 0));
    });

  return {
    /** @type {(name: PartName) => () => void} Gives the function that takes it back. */
    add(name) {
      let isHeld = true;
      watchers[name] += 1;
      tellServerSoon();
      return () => {
        if (isHeld) watchers[name] -= 1;
        isHeld = false;
        tellServerSoon();
      };
    },

    /** @type {(view: Partial<Parts>) => PartName[]} Keeps a view's parts, and names the new ones. */
    take(view) {
      const news = NAMES.filter(
        (name) => watchers[name] > 0 && view[name] && view[name] !== parts[name],
      );
      for (const name of news) Object.assign(parts, { [name]: view[name] });
      return news;
    },
  };
}
