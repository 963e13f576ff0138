// Remembers a match's fingerprint from before its end, and then checks the seed against it.

import { load, save } from "../common/storage.js";
import { guardRedraw } from "../common/taps.js";

const STORE = "cardgames.fingerprints";
const MAX_KEPT = 300;

const match = document.getElementById("match").dataset.url;

export async function checkFingerprint() {
  const tick = document.getElementById("seed-fits");
  const seen = load("localStorage", STORE) ?? {};
  if (!document.getElementById("headline")) return seen[match] || remember(seen);
  // `crypto.subtle` is missing on plain HTTP.
  if (!tick || !seen[match] || !crypto.subtle) return;
  const fits = (await hashOf(tick.dataset.seed)) === seen[match];
  guardRedraw();
  document.getElementById(fits ? "seed-fits" : "seed-differs").hidden = false;
}

async function hashOf(hex) {
  const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function remember(seen) {
  const entries = [...Object.entries(seen), [match, document.getElementById("fingerprint").value]];
  save("localStorage", STORE, Object.fromEntries(entries.slice(-MAX_KEPT)));
}
