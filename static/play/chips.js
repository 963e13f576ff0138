// Draws the cards in the log's chips, and opens any chip at full size. A long log names hundreds of
// cards, so each face comes once, in a template, and only the chips in sight hold a copy of it.

import { zoom } from "./zoom.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const faces = new Map();
const watched = new Set();
const observer = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    if (isIntersecting) draw(target);
    else target.replaceChildren();
  }
});

// Call it whenever the log has gained lines.
export function watchChips() {
  for (const template of document.querySelectorAll("template[data-face]")) {
    faces.set(template.dataset.face, template.content);
    template.remove();
  }
  for (const chip of watched) {
    if (!chip.isConnected && watched.delete(chip)) observer.unobserve(chip);
  }
  const chips = chipsInLog();
  for (const chip of chips.filter((each) => !watched.has(each))) {
    watched.add(chip);
    observer.observe(chip);
  }
  if (!watched.has(document.activeElement)) makeTabStop(chips.at(-1));
}

const chipsInLog = () => [...document.querySelectorAll("#log .chip")];

function draw(chip) {
  chip.replaceChildren(document.importNode(faces.get(chip.dataset.face), true));
}

// The log's chips are one tab stop, and the arrow keys move between them.
function makeTabStop(chip) {
  document.querySelector('#log .chip[tabindex="0"]')?.setAttribute("tabindex", -1);
  chip?.setAttribute("tabindex", 0);
}

function moveFocus(event) {
  if (!(event.key in ARROWS) || !watched.has(event.target)) return;
  // In a replay these keys would also step through the moves.
  event.stopPropagation();
  const chips = chipsInLog();
  const next = chips[chips.indexOf(event.target) + ARROWS[event.key]] ?? event.target;
  makeTabStop(next);
  next.focus();
}

function open({ target }) {
  const chip = target.closest(".chip");
  if (!chip) return;
  // A screen reader can press a chip that is out of sight.
  if (!chip.firstChild) draw(chip);
  zoom(chip);
}

document.body.addEventListener("keydown", moveFocus);
document.body.addEventListener("click", open);
document.body.addEventListener("htmx:afterSwap", watchChips);
watchChips();
