/** Moving through a replay: by buttons, a slider, a swipe or the keys, or by letting it run. */

import { h, svg } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";

const PLAYING_STEP_MS = 1400;
const SWIPE_PX = 48;
const SHAPES = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

/**
 * The step is kept in the address, so that a reload or a shared link opens on it.
 * @param {HTMLElement} parent
 * @param {{last: number, swipeArea: HTMLElement, onStep: (index: number) => void}} options
 * @returns {(index: number) => void} Goes to a step.
 */
export function mountStepper(parent, { last, swipeArea, onStep }) {
  let index = 0;
  let timer = 0;
  let remembering = 0;

  /** @param {number} target */
  function show(target) {
    index = Math.min(Math.max(target, 0), last);
    const position = format(gettext("Move %(index)s of %(last)s"), { index, last });
    slider.value = String(index);
    slider.setAttribute("aria-valuetext", position);
    counter.textContent = `${index}/${last}`;
    for (const each of backwards) each.setAttribute("aria-disabled", String(index === 0));
    for (const each of forwards) each.setAttribute("aria-disabled", String(index === last));
    if (index === last) setPlaying(false);
    onStep(index);
    // Safari throws once the address is changed a hundred times in quick succession.
    clearTimeout(remembering);
    remembering = setTimeout(() => history.replaceState(null, "", `#${index}`), 400);
  }

  /** @param {number} target */
  function goTo(target) {
    setPlaying(false);
    show(target);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => show(index + 1), PLAYING_STEP_MS) : 0;
    play.querySelector("path")?.setAttribute("d", playing ? SHAPES.pause : SHAPES.play);
    play.setAttribute("aria-pressed", String(playing));
  }

  function togglePlaying() {
    setPlaying(!timer);
    if (timer) show(index === last ? 0 : index + 1);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => goTo(0),
    ArrowLeft: () => goTo(index - 1),
    " ": togglePlaying,
    ArrowRight: () => goTo(index + 1),
    End: () => goTo(last),
  };
  const backwards = [
    control(SHAPES.first, gettext("Back to the deal"), keys.Home),
    control(SHAPES.back, gettext("One move back"), keys.ArrowLeft, "jade"),
  ];
  const play = control(SHAPES.play, gettext("Run the replay"), togglePlaying);
  const forwards = [
    control(SHAPES.forward, gettext("One move on"), keys.ArrowRight, "primary"),
    control(SHAPES.last, gettext("To the end"), keys.End),
  ];
  const counter = h("span", { class: "stepper-counter", "aria-hidden": true });
  const slider = h("input", {
    type: "range",
    max: last,
    "aria-label": gettext("Place in the round"),
    oninput: () => goTo(slider.valueAsNumber),
  });

  document.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (document.documentElement.classList.contains("has-sheet")) return;
    if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  onSwipe(swipeArea, (direction) => goTo(index + direction));
  const followAddress = () => goTo(Number.parseInt(location.hash.slice(1), 10) || 0);
  window.addEventListener("hashchange", followAddress);

  const track = h("div", { class: "stepper-track" }, slider, counter);
  const buttons = h("div", { class: "stepper-buttons" }, backwards, play, forwards);
  parent.append(h("div", { class: "stepper" }, track, buttons));
  followAddress();
  return goTo;
}

/** @type {(shape: string, label: string, onclick: () => void, look?: string) => HTMLElement} */
function control(shape, label, onclick, look = "") {
  const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: shape }));
  icon.setAttribute("aria-hidden", "true");
  const attributes = { type: "button", "aria-label": label, title: label, onclick };
  return h("button", { ...attributes, class: `button round ${look}` }, icon);
}

/**
 * @param {HTMLElement} area
 * @param {(direction: number) => void} onSwiped 1 for a swipe to the left, as in turning a page.
 */
function onSwipe(area, onSwiped) {
  /** @type {PointerEvent | null} */
  let start = null;
  area.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && event.pointerType !== "mouse" ? event : null;
  });
  area.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [across, down] = [start.clientX - event.clientX, start.clientY - event.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) onSwiped(Math.sign(across));
    start = null;
  });
}
