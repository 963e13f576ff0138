// Entry point of a replay's page. Its controls are plain links and forms, which this fetches and
// swaps in without a page load. It adds autoplay and the keyboard.

import { OPEN_SHEET } from "../common/sheets.js";
import { announce, swap } from "./regions.js";
import { afterStaging, skip, stageRedraw, takeBeats } from "./stage/stage.js";
import { fetchStep } from "./steps.js";
import "./side.js";
import { showToast } from "./toast.js";
import { zoom } from "./zoom.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const SHORTEST_PAUSE_MS = 400;
const READING_MS_PER_LETTER = 8;
// Browsers limit how often a page may change its address.
const ADDRESS_DELAY_MS = 200;

const byId = (id) => document.getElementById(id);
const root = byId("match");
const scrubber = byId("scrubber");
const last = Number(scrubber.max);
const { view } = byId("happened").dataset;

let shown = Number(root.dataset.number);
let wanted = shown;
let isFetching = false;
let playTimer = null;
let addressTimer = null;

const addressOf = (move) => `?move=${move}&view=${view}`;
const within = (move) => Math.max(0, Math.min(last, move));
const isPlaying = () => root.hasAttribute("data-running");

// One request is out at a time, so answers cannot cross, and a drag skips the moves in between.
async function go(move) {
  want(move);
  if (isFetching) return;
  isFetching = true;
  try {
    while (shown !== wanted) await show(wanted);
    afterStaging(() => isPlaying() && scheduleNextMove());
  } catch {
    pause();
    want(shown);
    showToast(root.dataset.offline);
  } finally {
    isFetching = false;
  }
}

function want(move) {
  wanted = within(move);
  scrubber.value = byId("counter").textContent = wanted;
  for (const link of root.querySelectorAll("[data-step]")) {
    const target = within(wanted + Number(link.dataset.step));
    link.href = addressOf(target);
    link.setAttribute("aria-disabled", target === wanted);
  }
}

async function show(move) {
  const step = await fetchStep(`${addressOf(move)}&after=${shown}`);
  // Someone has logged out in another tab, or the server has something to explain.
  if (step.querySelector("#happened")?.dataset.view !== view) location.assign(addressOf(move));
  else draw(step);
  root.dataset.number = shown = move;
  showToast("");
  announce(byId("happened").textContent);
  findLine();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", addressOf(move)), ADDRESS_DELAY_MS);
}

function draw(step) {
  skip();
  stageRedraw(takeBeats(step), () => swap(step));
}

function findLine() {
  const log = byId("log-scroller");
  const line = log.querySelector("[aria-current]");
  log.scrollTop = line.offsetTop - (log.clientHeight - line.offsetHeight) / 2;
}

function play() {
  root.setAttribute("data-running", "");
  go(wanted === last ? 0 : wanted + 1);
}

function scheduleNextMove() {
  if (shown === last) return pause();
  const reading = byId("happened").textContent.trim().length * READING_MS_PER_LETTER;
  clearTimeout(playTimer);
  playTimer = setTimeout(() => go(shown + 1), SHORTEST_PAUSE_MS + reading);
}

function pause() {
  clearTimeout(playTimer);
  root.removeAttribute("data-running");
}

function jump(move) {
  pause();
  go(move);
}

const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

root.addEventListener("click", (event) => {
  const card = event.target.closest("[data-card]");
  const link = event.target.closest("a[data-step], a[data-move]");
  if (card) {
    pause();
    zoom(card);
  } else if (link && !hasModifier(event)) {
    event.preventDefault();
    const { step, move } = link.dataset;
    jump(step ? wanted + Number(step) : Number(move));
    // On a phone the log covers the table that was asked for.
    if (link.id.startsWith("line-")) link.closest(OPEN_SHEET)?.hidePopover();
  }
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || hasModifier(event) || event.target.closest("input, dialog")) return;
  event.preventDefault();
  jump(wanted + KEYS[event.key]);
});

scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));
byId("autoplay").addEventListener("click", () => (isPlaying() ? pause() : play()));
byId("side").addEventListener("toggle", findLine);
findLine();
