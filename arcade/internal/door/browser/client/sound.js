// Makes the screens' cues heard, and plays a quiet tune. Nothing is sampled.

import { element, recall, remember } from "./dom.js";

/** @typedef {[degree: number, start: number, seconds: number]} Note */

// Every note is on one pentatonic scale, so that cues never clash with the tune.
const scale = [0, 2, 4, 7, 9], middleC = 261.63;

/** @type {Record<string, {wave: OscillatorType, notes: Note[]} | undefined>} */
const sounds = {
  tap: { wave: "sine", notes: [[7, 0, 0.07]] },
  swap: { wave: "sine", notes: [[2, 0, 0.06], [4, 0.04, 0.08]] },
  bump: { wave: "triangle", notes: [[-3, 0, 0.08], [-5, 0.07, 0.12]] },
  match: { wave: "triangle", notes: [[4, 0, 0.18], [6, 0.05, 0.25]] },
  blast: { wave: "sawtooth", notes: [[-8, 0, 0.3], [-11, 0.04, 0.4]] },
  call: { wave: "sine", notes: [[5, 0, 0.2], [8, 0.14, 0.4]] },
  win: { wave: "triangle", notes: [[0, 0, 0.2], [2, 0.11, 0.2], [3, 0.22, 0.2], [5, 0.33, 0.8], [7, 0.33, 0.8], [8, 0.33, 0.8]] },
  lose: { wave: "triangle", notes: [[2, 0, 0.3], [0, 0.22, 0.3], [-1, 0.44, 0.7]] },
};

/**
 * Makes a tune from a name, the same each time: a phrase, its answer, and the way home.
 * @param {string} name
 * @returns {{beat: number, degrees: (number | undefined)[]}} seconds a beat, and each beat's note or rest
 */
function compose(name) {
  let state = [...name].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  const below = (/** @type {number} */ n) => ((state = Math.imul(state, 1103515245) + 12345) >>> 16) % n;
  let degree = below(5);
  const phrase = () => Array.from({ length: 8 }, (_, beat) => {
    degree = Math.max(Math.min(degree + below(5) - 2, 7), 0);
    return beat % 2 === 1 && below(3) === 0 ? undefined : degree;
  });
  const first = phrase();
  return { beat: 0.34 + below(5) * 0.04, degrees: [...first, ...phrase(), ...first, ...phrase().slice(0, 4), 0, ...new Array(3)] };
}

export class Sound {
  constructor() {
    /** @type {GainNode | undefined} */
    this.output = undefined;
    this.timer = 0;
    this.volume = element("volume", HTMLInputElement);
    this.mute = element("mute", HTMLButtonElement);
    this.volume.value = recall("volume") ?? this.volume.value;
    this.setMuted(recall("muted") === "true");
    this.volume.addEventListener("input", () => this.setMuted(false));
    this.volume.addEventListener("pointerup", () => this.volume.blur()); // the keys go back to the game
    this.mute.addEventListener("click", () => {
      this.setMuted(!this.muted);
      this.mute.blur();
    });
    for (const touch of ["pointerup", "keydown"]) addEventListener(touch, () => this.wake());
  }

  /** @returns {void} */
  wake() {
    if (!this.output) {
      const context = new AudioContext();
      this.output = context.createGain();
      this.output.connect(context.destination);
      this.setMuted(Boolean(this.muted));
    }
    if (this.output.context instanceof AudioContext) this.output.context.resume();
  }

  /** @type {(muted: boolean) => void} */
  setMuted(muted) {
    this.muted = muted;
    this.mute.setAttribute("aria-pressed", String(muted));
    remember("muted", String(muted));
    remember("volume", this.volume.value);
    if (this.output) this.output.gain.value = muted ? 0 : (Number(this.volume.value) / 100) ** 2;
  }

  /** @type {(wave: OscillatorType, note: Note, loudness: number) => void} */
  play(wave, [degree, start, seconds], loudness) {
    if (this.output?.context.state !== "running" || this.muted) return;
    const { context } = this.output, at = context.currentTime + start;
    const octave = Math.floor(degree / scale.length);
    const tone = new OscillatorNode(context, { type: wave, frequency: middleC * 2 ** (octave + scale[degree - octave * scale.length] / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.008).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(envelope).connect(this.output);
    tone.start(at);
    tone.stop(at + seconds);
  }

  /** @type {(cue: import("./protocol.js").Cue) => void} */
  cue({ sound, step = 0, soft = false }) {
    const { wave, notes } = sounds[sound] ?? { wave: "sine", notes: [] };
    for (const [degree, start, seconds] of notes) this.play(wave, [degree + Math.min(step, 10), start, seconds], soft ? 0.1 : 0.3);
  }

  /**
   * Starts the tune of that name, or silence.
   * @param {string} name
   * @returns {void}
   */
  tune(name) {
    clearInterval(this.timer);
    if (!name) return;
    const { beat, degrees } = compose(name);
    let n = 0;
    this.timer = setInterval(() => {
      const degree = degrees[n % degrees.length];
      if (degree !== undefined && !document.hidden) {
        this.play("sine", [degree, 0, beat * 2.5], 0.06);
        if (n % 4 === 0) this.play("triangle", [degree - 10, 0, beat * 5], 0.06);
      }
      n++;
    }, beat * 1000);
  }
}
