// The table's sounds, each made of a few tones, and the buzz that goes with some. One control mutes both.

import { loadText, saveText } from "../common/storage.js";

const MUTED = "cardgames.muted";
const VOLUME = 0.09;

// A tone starts `at` so many seconds, `lasts` so many, and slides from one `pitch` to the next, in Hz.
const notes = (pitches, gap, lasts, type = "sine") =>
  pitches.map((pitch, index) => ({ pitch: [pitch, pitch], at: index * gap, lasts, type }));

const SOUNDS = {
  pick: { tones: [{ pitch: [700, 940], at: 0, lasts: 0.06, type: "triangle" }], buzz: 8 },
  lay: {
    tones: [
      { pitch: [260, 110], at: 0, lasts: 0.14, type: "triangle" },
      { pitch: [1400, 500], at: 0, lasts: 0.03, type: "triangle" },
    ],
  },
  score: { tones: notes([659, 784, 1047], 0.07, 0.28, "triangle"), buzz: 15 },
  destroy: {
    tones: [
      { pitch: [190, 38], at: 0, lasts: 0.5, type: "sawtooth" },
      { pitch: [131, 31], at: 0.03, lasts: 0.55, type: "square" },
    ],
    buzz: [60, 30, 40],
  },
  cancel: { tones: notes([466, 330], 0.09, 0.16, "square"), buzz: [20, 40, 20] },
  turn: { tones: notes([587, 880], 0.11, 0.4), buzz: [30, 60, 30] },
  win: { tones: notes([523, 659, 784, 1047, 1319], 0.12, 0.7, "triangle"), buzz: [40, 50, 40, 50, 120] },
  lose: { tones: notes([440, 392, 330, 294], 0.2, 0.6), buzz: 80 },
};

const control = document.getElementById("sound");
let audio = null;

export function playSound(name) {
  if (!name || !control.checked || !audio) return;
  const { tones, buzz } = SOUNDS[name];
  if (buzz) navigator.vibrate?.(buzz);
  // Tones given to a context that is asleep would all sound when it woke.
  if (audio.state === "running") tones.forEach(playTone);
}

function playTone({ pitch: [from, to], at, lasts, type }) {
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio, { gain: 0 });
  // These two waves sound much louder than the others.
  const peak = ["square", "sawtooth"].includes(type) ? VOLUME / 2.5 : VOLUME;
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + lasts);
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + lasts);
}

// Browsers allow sound and buzzing only after the person has touched the page.
addEventListener("click", ({ target, isTrusted }) => {
  if (!isTrusted || !control.checked) return;
  (audio ??= new AudioContext()).resume();
  if (target.closest("[data-pick]")) playSound("pick");
});

control.checked = !loadText("localStorage", MUTED);
control.addEventListener("change", () => saveText("localStorage", MUTED, control.checked ? "" : "yes"));
