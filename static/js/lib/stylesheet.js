/** Style sheets that a page fetches when it first needs them. */

import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const added = new Map();

/**
 * Adds a sheet to the page once, and resolves when it has loaded. One that failed is tried again.
 * @param {string} name A sheet in css/on-demand/, without its extension.
 */
export function addStylesheet(name) {
  const { href } = new URL(`../../bundles/on-demand/${name}.css`, import.meta.url);
  const loading =
    added.get(href) ??
    new Promise((onload, reject) => {
      const link = document.head.appendChild(h("link", { rel: "stylesheet", href, onload }));
      link.onerror = () => {
        added.delete(href);
        link.remove();
        reject(new Error(`${href} did not load.`));
      };
    });
  added.set(href, loading);
  return loading;
}
