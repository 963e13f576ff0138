// Guards against accidental taps. For half a second, it disables a link or a button that a redraw
// has added, changed or moved, or that has appeared where the user has just tapped. Each ignored
// tap extends the wait, so that continuous tapping never gets through.

import { openSheets } from "./sheets.js";
import { load, save } from "./storage.js";

const WAIT_MS = 500;
const BETWEEN_TAPS_MS = 350;
const SLACK_PX = 12;
const LAST_TAP = "cardgames.last-tap";
const CONTROLS = "a[href], button, input[type=submit]";
// A plain button only picks or opens something, so a redraw leaves it usable.
const ACTING = `:is(${CONTROLS}):not([type=button])`;

// For each disabled control: `until`, its `timer`, and `isNew`, which is false if it only moved.
const disabled = new WeakMap();
let lastTap = null;
let isClosingSheet = false;

// A control that has only moved still takes key presses. A new one ignores those too.
export function disableBriefly(control, { until = Date.now() + WAIT_MS, isNew = true } = {}) {
  const earlier = disabled.get(control);
  if (!earlier && control.getAttribute("aria-disabled") === "true") return;
  clearTimeout(earlier?.timer);
  until = Math.max(until, earlier?.until ?? 0);
  const timer = setTimeout(enable, Math.min(until - Date.now(), WAIT_MS), control);
  disabled.set(control, { until, timer, isNew: isNew || earlier?.isNew === true });
  control.setAttribute("aria-disabled", true);
}

function enable(control) {
  disabled.delete(control);
  control.removeAttribute("aria-disabled");
}

// Call it just before changing the page. It compares the page once the calling script is done.
export function guardRedraw() {
  const before = controlsInSight();
  queueMicrotask(() => {
    for (const { control, meaning, box } of controlsInSight()) {
      const alike = before.filter((old) => old.meaning === meaning);
      const inPlace = alike.find((old) => isSameBox(old.box, box));
      if (!inPlace) disableBriefly(control, { isNew: alike.length === 0 });
      else if (inPlace.wait) disableBriefly(control, inPlace.wait);
    }
  });
}

function controlsInSight() {
  return [...document.querySelectorAll(ACTING)]
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.height > 0 && box.bottom > 0 && box.top < innerHeight)
    .map((each) => ({ ...each, meaning: meaningOf(each.control), wait: disabled.get(each.control) }));
}

// Identifies a control by its effect. For a link that is its URL, since its text may be a
// countdown. A button whose text changes while its effect does not sets `data-meaning`.
function meaningOf(control) {
  if (control.dataset.meaning) return control.dataset.meaning;
  if (control.href) return control.href;
  const address = control.getAttribute("formaction") ?? control.form?.getAttribute("action");
  return [address, control.name, control.value, control.textContent].join(" ");
}

const isSameBox = (one, other) =>
  ["top", "right", "bottom", "left"].every((side) => Math.abs(one[side] - other[side]) <= SLACK_PX);

const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS);

// Looks on every frame, since a sheet, a picked card or a new page can all put a control there.
function watchUnder(tap, isTapped) {
  const until = tap.at + WAIT_MS;
  if (tap !== lastTap || Math.abs(Date.now() - tap.at) >= WAIT_MS) return;
  const control = controlAt(tap);
  if (control && !isTapped(control)) disableBriefly(control, { until, isNew: false });
  requestAnimationFrame(() => watchUnder(tap, isTapped));
}

// A control that has been drawn anew is still the one that was tapped only if it means the same.
function sameAs(tapped) {
  const meaning = tapped?.id && meaningOf(tapped);
  return (control) => control === tapped || (control.id === tapped?.id && meaningOf(control) === meaning);
}

function noteTap({ clientX: x, clientY: y }) {
  lastTap = { x, y, at: Date.now() };
  save("sessionStorage", LAST_TAP, lastTap);
  watchUnder(lastTap, sameAs(controlAt(lastTap)));
}

function ignoreIfDisabled(event) {
  const control = event.target.closest(CONTROLS);
  const wait = disabled.get(control);
  const isByKeyboard = event.detail === 0;
  if (!wait || (isByKeyboard && !wait.isNew)) return;
  ignore(event);
  disableBriefly(control, { until: Date.now() + BETWEEN_TAPS_MS, isNew: wait.isNew });
}

// A tap beside an open sheet closes it, and would also press whatever lies there.
function noteSheet({ target }) {
  const sheets = openSheets();
  isClosingSheet = sheets.length > 0 && !sheets.some((sheet) => sheet.contains(target));
}

function ignoreIfClosing(event) {
  if (isClosingSheet && event.detail > 0 && event.target.closest(ACTING)) ignore(event);
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", noteSheet, { capture: true });
addEventListener("pointerup", noteTap, { capture: true });
addEventListener("click", ignoreIfDisabled, { capture: true });
addEventListener("click", ignoreIfClosing, { capture: true });
addEventListener("htmx:beforeSwap", guardRedraw);

// The first half of a double tap may have been on the page before this one.
lastTap = load("sessionStorage", LAST_TAP);
if (lastTap) watchUnder(lastTap, () => false);
