// The parts of a table that the server draws anew, and how they get onto the page.

import { morph } from "./morph.js";
import { keepPlace } from "./ui_state.js";
import { keepInSight } from "./scrolling.js";

export const regionsOf = (parent) => [...parent.querySelectorAll('[hx-swap-oob="true"]')];

export const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;

// Regions that hold cards are changed in place, and htmx swaps the rest.
export function swap(parent, { isNewMove = true } = {}) {
  keepPlace(() => {
    for (const region of regionsOf(parent).filter((each) => each.querySelector(".card"))) {
      region.remove();
      morph(document.getElementById(region.id), region, { isNewMove });
    }
    htmx.swap(document.body, parent.innerHTML, { swapStyle: "none" });
  });
  requestAnimationFrame(keepInSight);
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}
