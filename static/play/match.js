// Wires the match page together. None of these scripts knows any game's rules.

import "../common/share.js";
import { disableBriefly, guardRedraw } from "../common/taps.js";
import { callAttention } from "./attention.js";
import { setTime } from "./clock.js";
import { checkFingerprint } from "./fingerprint.js";
import { Link } from "./link.js";
import { Picker } from "./picks.js";
import { Redrawer } from "./redraw.js";
import { Sender } from "./sender.js";
import { say } from "./toast.js";

const root = document.getElementById("match");
const form = document.getElementById("move");

const redrawer = new Redrawer(root);
const picker = new Picker(root, form);
const link = new Link(root, form, show, refuse);
const sender = new Sender(root, form, link, picker);
showHint();
sender.resume();
// A table's page turns into its match unasked, perhaps under a finger that is on its way down.
for (const button of form.querySelectorAll("[data-ready]")) disableBriefly(button, { isNew: false });
checkFingerprint();

// Returns the server's reason, if the update refuses something.
function show(html) {
  guardRedraw();
  const drawn = redrawer.draw(html);
  if (drawn?.isGap) link.catchUp();
  if (!drawn || drawn.isGap) return null;
  if (drawn.refusal) say(drawn.refusal);
  sender.noteUpdate(drawn.refusal);
  picker.restore();
  setTime(root.dataset.now);
  callAttention(root);
  checkFingerprint();
  return drawn.refusal;
}

function refuse(reason) {
  guardRedraw();
  say(reason);
  sender.noteUpdate(reason);
}

// The hinted move is only picked, which leaves its button to be pressed.
function showHint() {
  const hinted = form.querySelector("[data-hinted]");
  if (hinted) picker.pickFor(hinted);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  sender.send(event.submitter);
});

document.getElementById("hint")?.addEventListener("click", async (event) => {
  const button = event.currentTarget;
  event.preventDefault();
  if (button.getAttribute("aria-busy") === "true") return;
  button.setAttribute("aria-busy", true);
  await link.post("hint/");
  button.setAttribute("aria-busy", false);
  guardRedraw();
  showHint();
});
