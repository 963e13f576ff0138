// Entry point of a mistake's page, whose table is only to be looked at.

import "../chips.js";
import "../scrolling.js";
import "../side.js";
import { zoom } from "../zoom.js";

document.getElementById("match").addEventListener("click", ({ target }) => {
  const card = target.closest("[data-card]");
  if (card) zoom(card);
});
