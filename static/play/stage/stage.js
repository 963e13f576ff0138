// Stages moves over the table, a beat at a time. The true table is always drawn at once. While a
// beat needs the table as it was, an inert copy of it, a still, lies on top.

import { guardRedraw } from "../../common/taps.js";
import { autoScroll } from "../scrolling.js";
import { playSound } from "../sounds.js";
import { clearEffects, startEffects } from "./effects.js";
import { hideStill, showStill, takeStill } from "./stills.js";

const MAX_BACKLOG = 6;
// An action may come with the end of its turn. More moves in one update are a page catching up.
const MOVES_AT_FULL_LENGTH = 2;

const root = document.getElementById("match");
const stage = document.getElementById("stage");
const speed = Number(stage.dataset.speed);

// Each shot has the `beats` of one update that are yet to end, and the `still` from before it.
let shots = [];
let timer = null;
let waiting = [];

// Takes the beats of the moves after number `shown` out of an update.
export function takeBeats(update, shown = -1) {
  const all = [...update.querySelectorAll("[data-staged-move]")];
  for (const move of all) move.remove();
  const moves = all.filter((move) => Number(move.dataset.stagedMove) > shown).map((move) => move.content);
  // There is no table from between these moves, so only the last has the right number to count to.
  for (const move of moves.slice(0, -1)) {
    for (const count of move.querySelectorAll("[data-effect=count]")) count.remove();
  }
  const beats = moves.flatMap((move) => [...move.children]);
  for (const beat of beats) beat.dataset.ms /= Math.ceil(moves.length / MOVES_AT_FULL_LENGTH);
  return beats;
}

// Runs `redraw`, which brings the page up to date, and then stages what led there.
export function stageRedraw(beats, redraw) {
  if (!beats.length || document.hidden) return redraw();
  const needsStill = shots.length > 0 || beats.some(isBefore);
  const still = needsStill ? takeStill(document.getElementById("board")) : null;
  redraw();
  if (backlog().length >= MAX_BACKLOG) shots.splice(shots.indexOf(backlog()[1]), 1);
  add([{ beats, still }]);
}

// Stages earlier moves at their own pace. Each has its `beats`, and the `board` from before it.
export function stagePast(moves) {
  skip();
  const staged = moves.filter(({ beats }) => beats.length);
  add(staged.map(({ beats, board }) => ({ beats, still: takeStill(board), isPast: true })));
}

// Calls back at once if nothing is being staged.
export function afterStaging(callback) {
  if (shots.length) waiting.push(callback);
  else callback();
}

export function skip() {
  if (!shots.length) return;
  guardRedraw();
  clearTimeout(timer);
  timer = null;
  shots = [];
  clearEffects(stage);
  hideStill();
  root.removeAttribute("data-staging");
  for (const callback of waiting.splice(0)) callback();
}

const isBefore = (beat) => "before" in beat.dataset;

const backlog = () => shots.filter((shot) => !shot.isPast);

function add(more) {
  if (!more.length) return;
  shots.push(...more);
  root.toggleAttribute("data-staging", true);
  showTable();
  // A beat measures its places, so it waits for the rest of the page to be brought up to date.
  queueMicrotask(() => shots.length && timer === null && playBeat());
}

// What lies under the current beat: the table before its move, or else the one after it.
function showTable() {
  const [shot, next] = shots;
  const still = shot.beats.some(isBefore) ? shot.still : next?.still;
  if (still) return showStill(still);
  hideStill();
  return document.getElementById("board");
}

function playBeat() {
  const [beat] = shots[0].beats;
  const ms = Number(beat.dataset.ms) / speed / Math.max(1, backlog().length);
  timer = setTimeout(endBeat, ms);
  root.style.setProperty("--beat", `${ms}ms`);
  autoScroll();
  startEffects(stage, document.importNode(beat, true), showTable(), ms);
  playSound(beat.dataset.sound);
}

function endBeat() {
  if (shots.length === 1 && shots[0].beats.length === 1) return skip();
  shots[0].beats.shift();
  if (!shots[0].beats.length) shots.shift();
  clearEffects(stage);
  playBeat();
}

// A tap on the stage only skips. One on the hand or a button also does what it always does.
stage.addEventListener("click", skip);
root.querySelector(".dock").addEventListener("click", skip, { capture: true });
root.addEventListener("click", ({ target }) => target.matches(".recap-slot, .recap-bar") && skip());
addEventListener("keydown", ({ target }) => target.matches("input, textarea") || skip(), { capture: true });
document.addEventListener("visibilitychange", skip);
