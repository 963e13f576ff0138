// The push panel of the settings page: shows this browser's push state, and turns it on or off.

import { guardRedraw } from "../common/taps.js";
import * as push from "./push.js";
import { Refusal } from "./api.js";

const panel = document.getElementById("push");
const problem = document.getElementById("push-error");

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

async function state() {
  if (!isSecureContext) return "insecure";
  if (isIos && !navigator.standalone) return "home-screen";
  if (!push.isSupported) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return push.state().catch(() => "off");
}

async function draw() {
  const now = await state();
  guardRedraw();
  for (const part of panel.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(now);
  }
}

function onPress(id, change) {
  const button = document.getElementById(id);
  button.addEventListener("click", async () => {
    button.disabled = problem.hidden = true;
    try {
      await change();
    } catch (error) {
      guardRedraw();
      problem.textContent = error instanceof Refusal ? error.message : problem.dataset.usual;
      problem.hidden = false;
    }
    await draw();
    button.disabled = false;
    panel.querySelector("button:not([hidden])")?.focus();
  });
}

// Safari shows the permission prompt only if asking is the first thing that the tap does.
onPress("push-on", async () => (await Notification.requestPermission()) === "granted" && push.turnOn());
onPress("push-off", push.turnOff);
draw();
