/** The table as far as this screen has revealed it, for sheets that must not give an ending away. */

/** @typedef {ReturnType<typeof trackRevealed>} Revealed */

export function trackRevealed() {
  /** @type {import("../../lib/protocol.js").Table | null} */
  let table = null;
  let behind = false;
  /** @type {Set<() => void>} */
  const handlers = new Set();

  return {
    table: () => table,
    /** Whether the server has scored a round whose ending is still being shown. */
    isBehind: () => behind,

    /**
     * Call this with each scene that has been drawn.
     * @param {import("../../shared/board/scene.js").Scene} scene
     */
    note(scene) {
      behind = scene.unrevealed > 0;
      if (!behind || !table) table = scene.table;
      for (const handler of [...handlers]) handler();
    },

    /** @type {(handler: () => void) => () => void} Gives the function that unsubscribes. */
    onChange(handler) {
      handlers.add(handler);
      return () => handlers.delete(handler);
    },
  };
}
