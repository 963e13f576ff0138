// Fires "nudge" on the body when the server says that this page's data has changed, or when a
// change may have been missed. Elements refresh themselves with hx-trigger="nudge from:body". It
// fires "bell" too, unless the change is known not to be in the user's own data. A change to a
// busy chat fires only "chat".

import { swapIn } from "./refresh.js";
import { Socket, whenAwake } from "./socket.js";

const EVENTS = ["nudge", "bell", "chat"];
const POLL_MS = 4000;
// One change often nudges several of a page's topics.
const GATHER_MS = 30;

const path = document.querySelector("[data-nudges]").dataset.nudges;
const due = new Set();

function fire(...events) {
  if (events.length && !due.size) setTimeout(fireDue, GATHER_MS);
  for (const event of events) due.add(event);
}

function fireDue() {
  for (const event of due) document.body.dispatchEvent(new Event(event));
  due.clear();
}

const fireBoth = () => fire("nudge", "bell");

const socket = new Socket(() => path, {
  html: swapIn,
  data: (message) => fire(...EVENTS.filter((event) => message[event])),
  status: (isLive) => isLive && fireBoth(),
});
whenAwake(fireBoth);
setInterval(() => socket.isLive || document.hidden || fireBoth(), POLL_MS);
