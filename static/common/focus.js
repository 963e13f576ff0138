// Preserves keyboard focus where the browser would lose it: after a swap, a POST or leaving a
// sheet.

import { isPost } from "./fields.js";
import { OPEN_SHEET, openSheets } from "./sheets.js";
import { load, save } from "./storage.js";

const PRESSED = "pressed-button";

const isShown = (element) => element.getClientRects().length > 0;

// A sheet is not modal, so Tab leads out of it, to things that it covers.
addEventListener("keydown", ({ key }) => {
  if (key !== "Tab") return;
  // Those open now: a quick Enter may open another before the timer runs.
  for (const sheet of openSheets()) setTimeout(closeIfLeft, 0, sheet);
});

function closeIfLeft(sheet) {
  if (sheet.matches(OPEN_SHEET) && !sheet.contains(document.activeElement)) sheet.hidePopover();
}

// htmx refocuses a control by its id. If the control is gone, its container takes the focus, since
// a neighbour would get the Enter that was meant for the removed one.
export function keepFocus() {
  const holders = holdersOf(document.activeElement);
  queueMicrotask(() => {
    const focused = document.activeElement;
    if (focused === document.body || !isShown(focused)) focusOn(holders.find(isShown));
  });
}
addEventListener("htmx:beforeSwap", keepFocus);

function holdersOf({ parentElement: parent }) {
  return parent?.closest("main, .sheet") ? [parent, ...holdersOf(parent)] : [];
}

function focusOn(holder) {
  if (!holder) return;
  if (holder.tabIndex < 0 && !holder.hasAttribute("tabindex")) {
    holder.tabIndex = -1;
    holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  }
  holder.focus({ preventScroll: true });
}

// A form that leads back to its own page would leave the keyboard at the top of it.
addEventListener("submit", (event) => {
  const { submitter } = event;
  if (!isPost(event) || !submitter?.id || !submitter.matches(":focus-visible")) return;
  const ids = [submitter, ...holdersOf(submitter)].map((each) => each.getAttribute("id"));
  save("sessionStorage", PRESSED, [location.pathname, ids]);
});

const [path, ids] = load("sessionStorage", PRESSED) ?? [];
save("sessionStorage", PRESSED, null);
// A message at the top is there to be read first.
if (path === location.pathname && !document.querySelector("main > .note[role=status]")) {
  const place = ids.map((id) => id && document.getElementById(id)).find((el) => el && isShown(el));
  focusOn(place);
  place?.scrollIntoView({ block: "nearest" });
}
