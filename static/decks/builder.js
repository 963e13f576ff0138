// Sends the builder's changes one at a time, in the order of the taps, and redraws only what they
// changed, so that the scroll position and the focus stay where they are.

import { guardRedraw } from "../common/taps.js";

const TIMEOUT_MS = 10000;

const picker = document.getElementById("picker");
const filters = document.getElementById("filters");
const pool = document.getElementById("pool");
let queue = Promise.resolve();

picker.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(picker));
  const { id, name, value } = event.submitter;
  body.set(name, value);
  event.submitter.setAttribute("aria-busy", "true");
  queue = queue
    .then(() => send(body))
    .catch(reportFailure)
    .then(() => document.getElementById(id)?.removeAttribute("aria-busy"));
});

// The pool follows every keystroke, so Enter has only to put a phone's keyboard away.
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
});

pool.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.requestConfig.triggeringEvent.type === "refit") return;
  const top = pool.parentElement.getBoundingClientRect().top;
  if (top < 0) scrollBy(0, top);
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(filters))}`);
});

async function send(body) {
  const headers = { "HX-Request": "true" };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(picker.action, { method: "POST", body, headers, signal });
  // The person has been logged out, or the deck was deleted, in another tab.
  if (response.headers.has("HX-Redirect") || [403, 404].includes(response.status)) {
    return location.reload();
  }
  if (!response.ok) throw new Error(response.statusText);
  const parts = new DOMParser().parseFromString(await response.text(), "text/html");
  guardRedraw();
  for (const part of [...parts.body.children]) redraw(part);
  // The pool left out the cards that did not fit, and some of them now may.
  if (body.has("remove") && filters.elements.fits?.checked) pool.dispatchEvent(new Event("refit"));
}

function redraw(part) {
  const old = document.getElementById(part.id);
  if (!old || old.isEqualNode(part)) return;
  const controls = (root) => [root, ...root.querySelectorAll("button, a")];
  const focused = controls(old).indexOf(document.activeElement);
  old.replaceWith(part);
  if (focused < 0) return;
  // A button that has gone hands the focus to the one that took its place.
  const heir = controls(part)[focused] ?? controls(part).at(-1);
  (heir.matches("button, a") ? heir : heir.closest("[tabindex]"))?.focus({ preventScroll: true });
}

function reportFailure() {
  const news = document.getElementById("news");
  guardRedraw();
  news.className = "deck-refusal";
  news.textContent = picker.dataset.failed;
}
