// Swaps regions into the page. A region is an element that the server renders in every update.

import { watchChips } from "./chips.js";
import { morph } from "./morph.js";
import { autoScroll } from "./scrolling.js";
import { keepingUiState } from "./ui_state.js";

export const regionsOf = (parent) => [...parent.querySelectorAll('[hx-swap-oob="true"]')];

export const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;

// Regions that hold cards are changed in place, and htmx swaps the rest.
export function swap(parent, { isNewMove = true } = {}) {
  keepingUiState(() => {
    for (const region of regionsOf(parent).filter((each) => each.querySelector(".card"))) {
      region.remove();
      morph(document.getElementById(region.id), region, { isNewMove });
    }
    htmx.swap(document.body, parent.innerHTML, { swapStyle: "none" });
  });
  watchChips();
  requestAnimationFrame(autoScroll);
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}
