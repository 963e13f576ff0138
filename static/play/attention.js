// Tells the player that it is their move: in the tab's title and icon, and by a sound.

import { playSound } from "./sounds.js";
import { afterStaging } from "./stage/stage.js";

const icon = document.querySelector('link[rel="icon"]');
const plainIcon = icon.href;
const page = document.getElementById("match");
const siteName = document.title.slice(page.dataset.title.length);

let wasMyMove = "myMove" in page.dataset;

export function signalMyMove(root) {
  const isMyMove = "myMove" in root.dataset;
  const wanted = isMyMove ? new URL(root.dataset.turnIcon, location.href).href : plainIcon;
  document.title = root.dataset.title + siteName;
  if (icon.href !== wanted) icon.href = wanted;
  if (isMyMove && !wasMyMove) afterStaging(() => playSound("turn"));
  wasMyMove = isMyMove;
}

signalMyMove(page);
