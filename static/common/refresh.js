// Skips or defers a page's automatic refreshes when they would disturb a click, typing or a submit.

import { fieldsIn, isChanged, isPost } from "./fields.js";
import { keepFocus } from "./focus.js";
import { guardRedraw } from "./taps.js";

// Once a form is on its way, a refresh could redirect the page and overtake it.
let isLeaving = false;
addEventListener("submit", (event) => (isLeaving ||= isPost(event)));
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("htmx:beforeOnLoad", (event) => isLeaving && event.preventDefault());

// A page is nudged when it is shown again, so what cannot be seen can wait.
addEventListener("htmx:beforeRequest", (event) => {
  const canWait = document.hidden && event.target.matches("[data-when-visible]");
  if (isLeaving || canWait) event.preventDefault();
});

// A match's page counts as its player's arrival, so a table in a background tab waits to be seen.
addEventListener("htmx:beforeOnLoad", (event) => {
  const { hiddenTitle } = event.target.dataset;
  if (!hiddenTitle || !document.hidden || !event.detail.xhr.getResponseHeader("HX-Redirect")) return;
  event.preventDefault();
  document.title = hiddenTitle;
});

// Replacing a button between the press and the release would swallow the click.
let isPressed = false;
const owed = new Set();
addEventListener("pointerdown", () => (isPressed = true));
for (const release of ["pointerup", "pointercancel"]) {
  addEventListener(release, () => {
    isPressed = false;
    for (const type of owed) setTimeout(() => document.body.dispatchEvent(new Event(type)));
    owed.clear();
  });
}
addEventListener("htmx:beforeSwap", ({ detail }) => {
  const cause = detail.requestConfig.triggeringEvent;
  if (!isPressed || cause?.isTrusted) return;
  detail.shouldSwap = false;
  owed.add(cause?.type ?? "nudge");
});

// For live parts that come over a socket.
export function swapIn(html) {
  if (isPressed) return owed.add("nudge");
  guardRedraw();
  keepFocus();
  htmx.swap(document.body, html, { swapStyle: "none" });
}

// A live part stays while a form in it is half filled, and if the refresh has nothing new for it.
addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { target, fragment } = detail;
  if (!target.matches(".live")) return;
  detail.shouldSwap = !fieldsIn(target).some(isChanged) && shown(target) !== shown(fragment);
});

// Hidden fields hold tokens, which differ each time that a form is drawn.
function shown(part) {
  const copy = part.cloneNode(true);
  for (const field of copy.querySelectorAll("input[type=hidden]")) field.remove();
  return copy.innerHTML;
}
