/** The table's sounds, made from tones and noise, so that there is no file to fetch. */

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow sound only after a tap or a key, and suspend it again when a phone is locked. */
function resumeAudio() {
  const Context = window.AudioContext ?? /** @type {any} */ (window).webkitAudioContext;
  if (!audio && Context) audio = new Context();
  if (audio?.state !== "running") audio?.resume();
}
for (const type of ["click", "touchend", "keydown"])
  document.addEventListener(type, resumeAudio, true);

/**
 * Plays `source` through `output`, dying away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {{at: number, seconds: number, volume: number}} envelope
 */
function playFading(source, output, { at, seconds, volume }) {
  const { context } = source;
  const start = context.currentTime + at;
  const gain = context.createGain();
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(gain);
  gain.connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} context @param {number} hertz */
function tone(context, hertz, { at = 0, seconds = 0.45, volume = 0.2, slideTo = hertz } = {}) {
  const oscillator = context.createOscillator();
  oscillator.type = "triangle";
  oscillator.frequency.setValueAtTime(hertz, context.currentTime + at);
  oscillator.frequency.exponentialRampToValueAtTime(slideTo, context.currentTime + at + seconds);
  playFading(oscillator, oscillator, { at, seconds, volume });
}

/** @param {AudioContext} context @param {number} hertz The low-pass filter's cutoff. */
function noise(context, hertz, { at = 0, seconds = 0.07, volume = 0.3 } = {}) {
  const buffer = context.createBuffer(
    1,
    Math.ceil(context.sampleRate * seconds),
    context.sampleRate,
  );
  const samples = buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++) samples[place] = Math.random() * 2 - 1;
  const source = context.createBufferSource();
  source.buffer = buffer;
  const filter = context.createBiquadFilter();
  filter.frequency.value = hertz;
  source.connect(filter);
  playFading(source, filter, { at, seconds, volume });
}

/** @param {number[]} notes @param {number} beatSeconds */
const tune = (notes, beatSeconds) => (/** @type {AudioContext} */ context) => {
  for (const [beat, hertz] of notes.entries()) tone(context, hertz, { at: beat * beatSeconds });
};

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  deal(context) {
    for (let card = 0; card < 9; card++) noise(context, 5000, { at: card * 0.06, volume: 0.18 });
  },
  pick: (context) => noise(context, 6000, { seconds: 0.03, volume: 0.12 }),
  play(context) {
    noise(context, 3000);
    tone(context, 180, { seconds: 0.09, slideTo: 90 });
  },
  pass: (context) => tone(context, 330, { seconds: 0.12, slideTo: 260 }),
  bomb(context) {
    noise(context, 700, { seconds: 1, volume: 0.9 });
    tone(context, 140, { seconds: 0.8, volume: 0.7, slideTo: 35 });
  },
  rocket(context) {
    tone(context, 300, { seconds: 0.5, volume: 0.3, slideTo: 2400 });
    noise(context, 900, { at: 0.4, seconds: 0.9, volume: 0.9 });
  },
  plane(context) {
    noise(context, 1400, { seconds: 1.1, volume: 0.35 });
    tone(context, 260, { seconds: 1.1, volume: 0.3, slideTo: 110 });
  },
  chain: tune([392, 440, 494, 523, 587, 659, 740, 784], 0.04),
  spring: tune([1319, 1568, 1760, 1568, 2093, 1760], 0.1),
  tick: (context) => tone(context, 1320, { seconds: 0.06 }),
  turn: tune([784, 1047], 0.11),
  call: tune([523, 659], 0.08),
  flourish: tune([523, 587, 659, 784, 880, 1047], 0.05),
  warning: tune([988, 784, 988], 0.12),
  win: tune([523, 659, 784, 880, 784, 1047], 0.12),
  lose: tune([440, 392, 330, 262], 0.18),
};

/** @typedef {keyof typeof SOUNDS} SoundName */

export const isSoundAllowed = () => audio !== null;

/** @param {SoundName} name */
export function playSound(name) {
  if (audio?.state === "running") SOUNDS[name](audio);
}
