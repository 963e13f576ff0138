// Removes a first match's note on scoring as its player makes a move.

import { guardRedraw } from "../common/taps.js";

function removeNote() {
  guardRedraw();
  document.getElementById("first-match")?.remove();
}

document.getElementById("move").addEventListener("submit", removeNote, { once: true });
