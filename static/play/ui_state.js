// Preserves focus, open sheets and scroll positions across a redraw, and animates changed counters.

import { OPEN_SHEET, openSheets } from "../common/sheets.js";

const COUNT_MS = 360;

// The counters that are on their way to a new number, each with a function that ends the count.
const counting = new Map();

const byId = (id) => document.getElementById(id);

export function keepingUiState(redraw) {
  const focused = document.activeElement;
  const focusedSheet = focused.closest("[popover]");
  const sheets = openSheets();
  const scrolled = [...document.querySelectorAll("#match [id]")]
    .filter((element) => element.scrollTop || element.scrollLeft)
    .map((element) => [element, element.scrollLeft, element.scrollTop]);
  for (const finish of counting.values()) finish();
  const counts = [...document.querySelectorAll("[data-count]")].map((el) => [el.id, numberIn(el)]);

  redraw();

  for (const sheet of sheets) reopen(byId(sheet.id));
  for (const [element, left, top] of scrolled) replacement(element)?.scrollTo(left, top);
  for (const [id, from] of counts) countUp(byId(id), from);
  if (!focused.isConnected) refocus(focused, focusedSheet);
}

function reopen(sheet) {
  if (sheet && !sheet.matches(OPEN_SHEET)) sheet.showPopover();
}

const numberIn = (counter) => Number(counter.textContent);

const replacement = (element) => (element.isConnected ? null : byId(element.id));

function refocus(lost, sheet) {
  const candidates = [
    byId(lost.id),
    sheet && byId(sheet.id)?.querySelector("button"),
    document.querySelector("#hand [data-pick]"),
    byId("prompt"),
    byId("scroller"),
  ];
  for (const candidate of candidates) {
    candidate?.focus({ preventScroll: true });
    if (candidate && document.activeElement === candidate) return;
  }
}

function countUp(counter, from) {
  if (!counter || document.hidden || matchMedia("(prefers-reduced-motion)").matches) return;
  const to = numberIn(counter);
  if (to === from) return;
  const start = performance.now();
  let request = null;
  const finish = () => {
    cancelAnimationFrame(request);
    counter.textContent = to;
    counting.delete(counter);
  };
  const frame = () => {
    const done = (performance.now() - start) / COUNT_MS;
    if (done >= 1) return finish();
    counter.textContent = Math.round(from + (to - from) * done);
    request = requestAnimationFrame(frame);
  };
  counting.set(counter, finish);
  frame();
}
