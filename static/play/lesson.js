// Entry point of a lesson, and of a review's "Try again". Their moves are plain GET forms, which this
// fetches and swaps in without a page load. It also plays a lesson's replies after a pause.

import { disableBriefly, guardRedraw } from "../common/taps.js";
import { placeArrows } from "./arrows.js";
import { Picker } from "./picks.js";
import { announce, swap } from "./regions.js";
import { playSound } from "./sounds.js";
import { afterStaging, skip, stageRedraw, takeBeats } from "./stage/stage.js";
import { fetchStep } from "./steps.js";
import "./side.js";
import { showToast } from "./toast.js";

const SHORTEST_PAUSE_MS = 500;
const READING_MS_PER_LETTER = 15;

const byId = (id) => document.getElementById(id);
const root = byId("match");
const form = byId("move");
const picker = new Picker(root, form);

let latest = null;
let replyTimer = null;

const isRivals = () => "rivals" in byId("coach").dataset;
const addressFor = (button) => `?${new URLSearchParams(new FormData(form, button))}`;

// Only the newest request is drawn, so a slow answer cannot undo a later Back.
async function go(address, remember = null) {
  clearTimeout(replyTimer);
  const request = (latest = fetchStep(address));
  const step = await request.catch(() => null);
  if (request !== latest) return;
  if (!step) return showToast(root.dataset.offline);
  if (!step.querySelector("#coach")) return location.assign(address);
  // Only a step that was pressed for is staged, and not one that Back or Forward brings.
  const beats = takeBeats(step);
  draw(step, remember ? beats : []);
  remember?.(byId("coach").dataset.address);
}

function draw(step, beats) {
  const heard = byId("news")?.textContent ?? "";
  guardRedraw();
  skip();
  stageRedraw(beats, () => swap(step));
  picker.clear();
  for (const button of form.querySelectorAll("[data-ready]")) disableBriefly(button);
  showToast("");
  const news = (byId("news")?.textContent ?? "").replace(heard, "");
  announce(`${news} ${byId("teaching").textContent}`);
  placeArrows(root);
  const drawn = latest;
  afterStaging(() => drawn === latest && afterStep(news));
}

function afterStep(news) {
  byId("headline")?.focus();
  if (byId("headline")) playSound("win");
  const pause = SHORTEST_PAUSE_MS + news.length * READING_MS_PER_LETTER;
  if (isRivals()) replyTimer = setTimeout(() => press(byId("next")), pause);
}

// The rival's replies leave no history, so Back returns to the learner's last move.
function press(button) {
  const [from, wasRivals] = [byId("coach").dataset.address, isRivals()];
  go(addressFor(button), (to) => {
    if (wasRivals || to === from) history.replaceState(null, "", to);
    else history.pushState(null, "", to);
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  press(event.submitter);
});
addEventListener("popstate", () => go(location.href));
root.addEventListener("click", () => placeArrows(root));
document.addEventListener("keydown", ({ key }) => key === "Escape" && placeArrows(root));
placeArrows(root);
afterStep(byId("news")?.textContent ?? "");
