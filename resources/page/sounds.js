// A few short tones, and a buzz where the phone can make one.

import { recall, remember } from "./storage.js";

/** The pitches of each sound, in hertz. */
const TUNES = {
  word: [660, 880],
  long: [523, 659, 784],
  longer: [523, 659, 784, 1047, 1319],
  longest: [392, 523, 659, 784, 1047, 1319, 1568],
  fall: [392, 330, 262, 196],
  tile: [520],
  strike: [220],
  tick: [990],
  go: [523, 784],
  call: [784, 659, 784],
  win: [523, 659, 784, 1047],
};
const BUZZES = { word: 12, long: 20, longer: 35, longest: 60, go: 120, call: 120 };
const NOTE = 0.08;

/** @type {AudioContext | undefined} */
let audio;
let isOn = recall("sound") !== false;

// A browser plays nothing before the first touch, and takes a while to set its audio up.
addEventListener("click", () => {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});

export function hasSound() {
  return isOn;
}

/** @param {boolean} on */
export function setSound(on) {
  isOn = on;
  remember("sound", on);
}

/**
 * The sound grows with a word's worth.
 * @param {string} word
 */
export function tuneFor({ length }) {
  return length < 5 ? "word" : length < 6 ? "long" : length < 8 ? "longer" : "longest";
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!isOn || audio?.state !== "running") return;
  if (name in BUZZES) navigator.vibrate?.(BUZZES[/** @type {keyof typeof BUZZES} */ (name)]);
  for (const [at, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + at * NOTE;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE);
  }
}
