// Shows in the tab's title and icon that it is your move, with a soft sound that can be muted.

import { loadText, saveText } from "../common/storage.js";

const MUTED = "cardgames.muted";

const icon = document.querySelector('link[rel="icon"]');
const plainIcon = icon.href;
const page = document.getElementById("match");
const siteName = document.title.slice(page.dataset.title.length);
const sound = document.getElementById("sound");

let audio = null;
let wasMyMove = "myMove" in page.dataset;

export function signalMyMove(root) {
  const isMyMove = "myMove" in root.dataset;
  const wanted = isMyMove ? new URL(root.dataset.turnIcon, location.href).href : plainIcon;
  document.title = root.dataset.title + siteName;
  if (icon.href !== wanted) icon.href = wanted;
  if (isMyMove && !wasMyMove && sound.checked) chime();
  wasMyMove = isMyMove;
}

function chime() {
  if (audio?.state !== "running") return;
  [587, 880].forEach((pitch, index) => {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.08, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

// Browsers allow sound only after the person has touched the page.
addEventListener("click", () => (audio ??= new AudioContext()).resume());

sound.checked = !loadText("localStorage", MUTED);
sound.addEventListener("change", () => saveText("localStorage", MUTED, sound.checked ? "" : "yes"));

signalMyMove(page);
