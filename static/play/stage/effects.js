// Draws a beat's effects, as `games/engine/presenter/staging.py` describes them. With reduced
// motion, each shows its end at once, and an arrow stands in for a flight.

import { Places } from "./places.js";

const ARRIVAL_MS = 280;
const SHARDS = 4;
// The part of a beat that a flight takes, and a count. For the rest, its end can be read.
const FLYING = 0.7;
const COUNTING = 0.4;
const EASING = "cubic-bezier(0.3, 0.7, 0.3, 1)";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const EFFECTS = { hold, fly, line, mark, shatter, count };

let scrollBack = null;

export function startEffects(stage, beat, table, ms) {
  stage.append(beat);
  const places = new Places(stage, table);
  // A victim matters most, and then whatever the beat ends with.
  const victims = beat.querySelectorAll("[data-effect=shatter], [data-effect=line]");
  const aimed = [...victims, ...[...beat.querySelectorAll("[data-target]")].reverse()];
  scrollBack = places.bringIntoSight(aimed.map((effect) => effect.dataset.target));
  places.layStage();
  for (const name of beat.querySelectorAll("[data-name-of]")) {
    name.textContent = places.find(`name-${name.dataset.nameOf}`)[0]?.textContent ?? "";
  }
  for (const caption of beat.querySelectorAll(".beat-caption")) places.placeCaption(caption);
  for (const effect of beat.querySelectorAll("[data-effect]")) {
    EFFECTS[effect.dataset.effect](effect, places, ms);
  }
}

export function clearEffects(stage) {
  stage.replaceChildren();
  scrollBack?.();
  scrollBack = null;
  for (const name of ["data-mark", "data-counting"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) element.removeAttribute(name);
  }
}

function hold(cards, places, ms) {
  move(cards, places.spotAt(cards.dataset.source), places.centre, Math.min(ARRIVAL_MS, ms / 2));
}

function fly(cards, places, ms) {
  const { source, target } = cards.dataset;
  move(cards, places.spotAt(source), places.spotAt(target), ms * FLYING);
  if (!reducedMotion.matches) return;
  const arrow = document.createElement("div");
  arrow.className = "beat-line";
  Object.assign(arrow.dataset, { source, target });
  cards.before(arrow);
  line(arrow, places);
}

// Cards are laid out at the larger of their two sizes, and scaled down to the other.
function move(cards, from, to, duration) {
  const width = reducedMotion.matches ? to.width : Math.max(from.width, to.width);
  const at = (spot) => `translate(${spot.x}px, ${spot.y}px) scale(${spot.width / width})`;
  cards.style.setProperty("--card-width", `${width}px`);
  cards.style.setProperty("--cards", cards.children.length);
  cards.style.transform = at(to);
  if (reducedMotion.matches) return;
  cards.animate({ transform: [at(from), at(to)] }, { duration, easing: EASING });
}

function line(arrow, places) {
  const [from, to] = [arrow.dataset.source, arrow.dataset.target].map((place) => places.spotAt(place));
  const [across, down] = [to.x - from.x, to.y - from.y];
  // It stops short of both ends, so that it covers neither.
  const length = Math.hypot(across, down);
  const gap = (spot) => Math.min(spot.width / 2, length / 4);
  arrow.style.width = `${length - gap(from) - gap(to)}px`;
  arrow.style.setProperty("--angle", `${Math.atan2(down, across)}rad`);
  arrow.style.transform = `translate(${from.x}px, ${from.y}px) rotate(var(--angle)) translateX(${gap(from)}px)`;
}

function mark({ dataset }, places) {
  for (const element of places.find(dataset.target)) element.dataset.mark = dataset.style;
}

// It takes the element apart, so it touches only a still.
function shatter({ dataset }, places) {
  for (const element of places.find(dataset.target).filter((each) => each.closest(".still"))) {
    const shards = Array.from({ length: SHARDS }, () => {
      const shard = document.createElement("span");
      shard.className = "shard";
      shard.append(...[...element.childNodes].map((node) => node.cloneNode(true)));
      return shard;
    });
    element.classList.add("shattered");
    element.append(...shards);
  }
}

// The number itself is never changed. A stylesheet shows `data-counting` in its place.
function count(effect, places, ms) {
  const [counter] = places.find(effect.dataset.target);
  if (!counter || reducedMotion.matches) return;
  const [end, by, start] = [Number(counter.textContent), Number(effect.dataset.by), performance.now()];
  const frame = () => {
    const left = 1 - (performance.now() - start) / (ms * COUNTING);
    if (left <= 0 || !effect.isConnected) return counter.removeAttribute("data-counting");
    counter.dataset.counting = Math.max(0, Math.round(end - by * left));
    requestAnimationFrame(frame);
  };
  frame();
}
