// Remembers a match's fingerprint from before its end, and then checks the seed against it.

const STORE = "cardgames.fingerprints";
const MOST_KEPT = 300;

const match = document.getElementById("match").dataset.url;

export async function checkFingerprint() {
  const verdict = document.getElementById("seed-check");
  const seen = remembered();
  if (!document.getElementById("headline")) return seen[match] || remember(seen);
  // Browsers keep their hashing from pages on plain HTTP.
  if (!verdict || !seen[match] || !crypto.subtle) return;
  const fits = (await hashOf(verdict.dataset.seed)) === seen[match];
  verdict.textContent = verdict.dataset[fits ? "fits" : "differs"];
  verdict.classList.add("note");
  verdict.classList.toggle("note-error", !fits);
  verdict.hidden = false;
}

async function hashOf(hex) {
  const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

function remember(seen) {
  const entries = [...Object.entries(seen), [match, document.getElementById("fingerprint").value]];
  try {
    localStorage.setItem(STORE, JSON.stringify(Object.fromEntries(entries.slice(-MOST_KEPT))));
  } catch {
    // With storage blocked, the fingerprint can still be copied from the menu.
  }
}
