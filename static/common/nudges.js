// Fires "nudge" on the body when the server says that something here has changed, or when we
// cannot know that nothing has. Elements refresh themselves with hx-trigger="nudge from:body".

import { isPost } from "./posts.js";
import { Socket, whenAwake } from "./socket.js";

const POLL_MS = 4000;

const path = document.querySelector("[data-nudges]").dataset.nudges;
// Once a form is on its way, a refresh could redirect the page and overtake it.
let isLeaving = false;
addEventListener("submit", (event) => (isLeaving ||= isPost(event)));
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("htmx:beforeOnLoad", (event) => isLeaving && event.preventDefault());

const nudge = () => isLeaving || document.body.dispatchEvent(new Event("nudge"));

const socket = new Socket(() => path, {
  data: (data) => data.nudge && nudge(),
  status: (isLive) => isLive && nudge(),
});
whenAwake(nudge);
setInterval(() => socket.isLive || document.hidden || nudge(), POLL_MS);

// Replacing a button between the press and the release would swallow the click.
let isPressed = false;
let isOwed = false;
addEventListener("pointerdown", () => (isPressed = true));
for (const release of ["pointerup", "pointercancel"]) {
  addEventListener(release, () => {
    isPressed = false;
    if (isOwed) setTimeout(nudge);
    isOwed = false;
  });
}
addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!isPressed) return;
  detail.shouldSwap = false;
  isOwed = true;
});
