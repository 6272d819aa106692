/** Carries out cues: text for screen readers, effects, sounds, speech and vibration. */

import { h } from "../../lib/dom.js";
import { part } from "../../lib/patch.js";
import { getPreference, onPreference } from "../../lib/preferences.js";
import { isChinese } from "../cards/names.js";
import { playSound } from "./sounds.js";
import { travel } from "./travel.js";

const EFFECT_MS = 1300;
const ANNOUNCEMENTS_KEPT = 6;
/** Each seat speaks at one of these pitches. The table's own announcements have a pitch of 1. */
const PITCHES = [1.25, 0.65, 1.7, 0.85, 1.45, 0.5, 1.9, 1.1];

/** @param {string} text */
function announce(text) {
  const log = part("announcements");
  log.append(h("p", null, text));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.children[0].remove();
}

/** @param {{look: string, text: string}} effect */
function flash({ look, text }) {
  const element = h("div", { class: `effect effect-${look}` }, h("b", null, text));
  part("effects").append(element);
  setTimeout(() => element.remove(), EFFECT_MS);
}

/** @param {string} text @param {number} [seat] */
function speak(text, seat) {
  if (!window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = isChinese() ? "zh-CN" : "en-US";
  utterance.rate = 1.15;
  if (seat !== undefined) utterance.pitch = PITCHES[seat % PITCHES.length];
  // If a line is still waiting, speech has fallen behind the play: drop what is queued.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** @param {import("./cues.js").Cue[]} cues */
export function perform(cues) {
  for (const { text, effect, travel: route, sound, speech, voice, buzz } of cues) {
    if (text) announce(text);
    if (effect) flash(effect);
    if (route) {
      requestAnimationFrame(() => {
        const from = document.querySelector(route.from)?.getBoundingClientRect();
        travel(document.querySelector(route.play), [from]);
      });
    }
    if (getPreference("muted", false)) continue;
    if (sound) playSound(sound);
    if (speech && getPreference("speech", true)) speak(speech, voice);
    if (buzz) navigator.vibrate?.(buzz);
  }
}

onPreference("muted", () => window.speechSynthesis?.cancel());
// Safari speaks only once it has been asked to within a tap.
document.addEventListener("click", () => speak(""), { once: true });
