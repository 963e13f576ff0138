// The recap's list, which opens over the table, and the button that plays its moves there.

import { afterStaging, stagePast, takeBeats } from "./stage/stage.js";
import { fetchStep } from "./steps.js";
import { showToast } from "./toast.js";

const root = document.getElementById("match");
const openList = () => document.querySelector("#recap-details[open]");
const isBehind = (playback) => Number(playback.dataset.number) < Number(root.dataset.number);

let isFetching = false;

// The server always draws the list closed.
export function keepRecapOpen(update) {
  if (openList()) update.querySelector("#recap-details")?.setAttribute("open", "");
}

async function play(button) {
  if (isFetching) return;
  isFetching = true;
  button.setAttribute("aria-busy", true);
  try {
    let playback = await fetchPlayback();
    // A move came meanwhile. If it was the reader's own, there is nothing left to play.
    if (isBehind(playback)) playback = await fetchPlayback();
    const moves = movesIn(playback);
    if (isBehind(playback)) afterStaging(() => stagePast(moves));
    else stagePast(moves);
  } catch {
    showToast(button.dataset.failed);
  } finally {
    isFetching = false;
    button.removeAttribute("aria-busy");
  }
}

async function fetchPlayback() {
  return (await fetchStep(`${root.dataset.url}recap/`)).querySelector("#playback");
}

// A move that the page has yet to show is left to the update that brings it.
function movesIn(playback) {
  const numberOf = (move) => Number(move.querySelector("[data-staged-move]").dataset.stagedMove);
  return [...playback.children]
    .filter((move) => numberOf(move) <= Number(root.dataset.number))
    .map((move) => ({ beats: takeBeats(move), board: move.querySelector(".board") }));
}

function closeUnlessIn(target) {
  if (!target.closest("#recap-details, #zoom")) openList()?.removeAttribute("open");
}

root.addEventListener("click", ({ target }) => {
  closeUnlessIn(target);
  const button = target.closest("#play-recap");
  if (button) play(button);
});

// The list must not cover what has the focus.
root.addEventListener("focusin", ({ target }) => closeUnlessIn(target));

root.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || !target.closest("#recap-details[open]")) return;
  document.getElementById("recap-summary").focus();
  openList().removeAttribute("open");
});
