/** A flower or a tomato flies from one avatar to another, and lies there for a moment. */

import { h } from "../../lib/dom.js";
import { part } from "../../lib/patch.js";
import { emotePicture } from "./emotes.js";

const FLIGHT_MS = 550;
const LYING_MS = 2200;
/** A thrown thing rises by this share of the distance that it goes. */
const ARC = 0.25;

/** Returns the box of a member's avatar, if one is in view. @param {string} id */
export const avatarBox = (id) =>
  [...document.querySelectorAll(`main .avatar[data-member="${id}"]`)]
    .filter((avatar) => !avatar.closest(".bubble"))
    .map((avatar) => avatar.getBoundingClientRect())
    .find((box) => box.width > 0 && box.top >= 0 && box.bottom <= innerHeight);

/** @type {(element: HTMLElement, from: {x: number, y: number}, to: DOMRect) => void} */
function fly(element, from, to) {
  const [x, y] = [from.x - to.x, from.y - to.y];
  const frames = [0, 0.25, 0.5, 0.75, 1].map((done) => {
    const rise = 4 * done * (1 - done) * ARC * Math.hypot(x, y);
    return {
      transform: `translate(${x * (1 - done)}px, ${y * (1 - done) - rise}px) rotate(${done}turn)`,
    };
  });
  element.animate(frames, FLIGHT_MS);
}

/** @type {(senderId: string, targetId: string, emote: string) => void} */
export function throwAt(senderId, targetId, emote) {
  const to = avatarBox(targetId);
  const picture = emotePicture(emote);
  if (!to || !picture) return;
  const element = h("div", { class: "thrown", "data-at": targetId }, picture);
  const flies = "animate" in element && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const flightMs = flies ? FLIGHT_MS : 0;

  /** Keeps the thrown thing on the avatar, which a move or a scroll may take elsewhere. */
  function follow() {
    const box = avatarBox(targetId);
    if (!box || !element.isConnected) return element.remove();
    element.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
    requestAnimationFrame(follow);
  }

  function land() {
    element.classList.add("landed", `landed-${emote}`);
    if (emote === "tomato") picture?.replaceWith(emotePicture("splash") ?? "");
  }

  part("effects").append(element);
  follow();
  if (flies) fly(element, avatarBox(senderId) ?? { x: innerWidth / 2, y: innerHeight }, to);
  setTimeout(land, flightMs);
  setTimeout(() => element.remove(), flightMs + LYING_MS);
}
