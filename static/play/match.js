// Entry point of the match page: wires its modules together. None of them knows any game's rules.

import "../common/share.js";
import { disableBriefly, guardRedraw } from "../common/taps.js";
import { signalMyMove } from "./attention.js";
import { setTime } from "./clock.js";
import { checkFingerprint } from "./fingerprint.js";
import { Connection } from "./connection.js";
import { Picker } from "./picks.js";
import { Redrawer } from "./redraw.js";
import { Sender } from "./sender.js";
import "./side.js";
import { afterStaging } from "./stage/stage.js";
import { showToast } from "./toast.js";

const root = document.getElementById("match");
const form = document.getElementById("move");

const redrawer = new Redrawer(root);
const picker = new Picker(root, form);
const connection = new Connection(root, form, show, refuse);
const sender = new Sender(root, form, connection, picker);
showHint();
sender.resume();
// A table's page redirects here by itself, so a tap that was meant for it could land on a button.
for (const button of form.querySelectorAll("[data-ready]")) disableBriefly(button, { isNew: false });
checkFingerprint();

// Returns the server's reason, if the update refuses something.
function show(html) {
  guardRedraw();
  const drawn = redrawer.draw(html);
  if (drawn?.isGap) connection.catchUp();
  if (!drawn || drawn.isGap) return null;
  if (drawn.refusal) showToast(drawn.refusal);
  sender.noteUpdate(drawn.refusal);
  picker.restore();
  setTime(root.dataset.now);
  signalMyMove(root);
  afterStaging(checkFingerprint);
  return drawn.refusal;
}

function refuse(reason) {
  guardRedraw();
  showToast(reason);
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

// Loading the page again would show the others that this player had left and come back.
document.getElementById("act").addEventListener("submit", (event) => {
  const button = event.submitter;
  if (button?.name !== "passing") return;
  event.preventDefault();
  button.closest("[popover]")?.hidePopover();
  connection.post("passing/", { passing: button.value });
});

document.getElementById("hint")?.addEventListener("click", async (event) => {
  const button = event.currentTarget;
  event.preventDefault();
  if (button.getAttribute("aria-busy") === "true") return;
  button.setAttribute("aria-busy", true);
  await connection.post("hint/");
  button.setAttribute("aria-busy", false);
  guardRedraw();
  showHint();
});
