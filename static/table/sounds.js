// Short tones and a vibration. Both are off until the player switches them on.

import { on } from "../site/dom.js";
import { load } from "../site/storage.js";

// The notes of each cue, in hertz, and its vibration in milliseconds.
const CUES = {
  ball: { notes: [330] },
  hit: { notes: [660], buzz: 15 },
  card: { notes: [392], buzz: 10 },
  win: { notes: [523, 659, 784], buzz: [30, 40, 60] },
  loss: { notes: [196] },
};
const NOTE_SECONDS = 0.09;
let audio = null;

function playNote(frequency, start) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.12, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 2 * NOTE_SECONDS);
}

export function cue(name) {
  const { notes, buzz } = CUES[name];
  if (buzz && load("setting:vibration")) navigator.vibrate?.(buzz);
  if (!load("setting:sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, note] of notes.entries()) {
    playNote(note, audio.currentTime + index * NOTE_SECONDS);
  }
}

on("change", "[data-setting=sound]:checked, [data-setting=vibration]:checked", () => cue("hit"));
