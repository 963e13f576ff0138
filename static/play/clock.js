// Counts down to the deadline on the page. The server alone decides when time is up.

import { guardRedraw } from "../common/taps.js";

const URGENT_SECONDS = 10;
const REPORTS = 3;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

// The device's own clock may be wrong, so we go by the time that the server last told us.
let skew = 0;
let lastReported = null;
const formats = {};

export function setTime(serverTime) {
  skew = Number(serverTime) * 1000 - Date.now();
  tick();
}

function tick() {
  const now = (Date.now() + skew) / 1000;
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    if (now < clock.dataset.pausedUntil) continue;
    show(clock, now);
    // A banner may count down too.
    if (!clock.closest("#clock")) continue;
    removePauseBanner();
    reportIfLate(Math.floor(now - clock.dataset.deadline));
  }
}

function show(clock, now) {
  const seconds = Math.max(0, Math.ceil(clock.dataset.deadline - now));
  const words = seconds <= 90 ? amount(seconds, "second") : roughly(seconds);
  // Even the same words would have the page laid out and painted again.
  if (clock.textContent !== words) clock.textContent = words;
  clock.classList.toggle("clock-urgent", seconds <= URGENT_SECONDS);
}

function removePauseBanner() {
  const banner = document.getElementById("pause");
  if (!banner) return;
  guardRedraw();
  banner.remove();
}

// The server fires a live deadline only after a page contacts it, so this prompts a heartbeat.
function reportIfLate(secondsLate) {
  const isDue = secondsLate >= 0 && secondsLate < REPORTS && secondsLate !== lastReported;
  lastReported = secondsLate;
  if (isDue) document.body.dispatchEvent(new Event("timeup"));
}

// The two largest units, such as "2d 4h".
function roughly(seconds) {
  const parts = [];
  for (const [unit, size] of UNITS) {
    if (seconds >= size || parts.length) parts.push(amount(Math.floor(seconds / size), unit));
    seconds %= size;
  }
  return parts.slice(0, 2).join(" ");
}

function amount(number, unit) {
  const { lang } = document.documentElement;
  formats[unit] ??= new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay: "narrow" });
  return formats[unit].format(number);
}

setTime(document.getElementById("match").dataset.now);
setInterval(tick, 250);
