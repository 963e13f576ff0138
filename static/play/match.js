// Wires the match page together. None of these scripts knows any game's rules.

import "../common/share.js";
import { callAttention } from "./attention.js";
import { setTime } from "./clock.js";
import { checkFingerprint } from "./fingerprint.js";
import { Link } from "./link.js";
import { Picker } from "./picks.js";
import { Redrawer } from "./redraw.js";
import { settle } from "./settle.js";
import { say } from "./toast.js";

const root = document.getElementById("match");
const form = document.getElementById("move");

const redrawer = new Redrawer(root);
const picker = new Picker(root, form);
const link = new Link(root, form, show);
picker.showHint();
checkFingerprint();

function show(html) {
  const drawn = redrawer.draw(html);
  if (!drawn) return;
  if (drawn.isGap) return link.catchUp();
  if (drawn.refusal) say(drawn.refusal);
  if (drawn.hasNewButtons) settle(root);
  link.noteUpdate(drawn.refusal);
  picker.restore();
  setTime(root.dataset.now);
  callAttention(root);
  checkFingerprint();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!link.sendMove(event.submitter.value)) return;
  say("");
  settle(root);
  picker.clearWhenRedrawn();
});

document.getElementById("hint")?.addEventListener("click", async (event) => {
  const button = event.currentTarget;
  event.preventDefault();
  if (button.getAttribute("aria-busy") === "true") return;
  button.setAttribute("aria-busy", true);
  await link.post("hint/");
  button.setAttribute("aria-busy", false);
  picker.showHint();
});
