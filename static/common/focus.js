// Keeps the keyboard's place where the browser would lose it or hide it.

import { isPost } from "./posts.js";

const PRESSED = "pressed-button";

const isShown = (element) => element.getClientRects().length > 0;

// A sheet is not modal, so Tab leads out of it, to things that it covers.
addEventListener("keydown", ({ key }) => {
  if (key === "Tab" && "popover" in document.body) setTimeout(closeSheetsLeft);
});

function closeSheetsLeft() {
  for (const sheet of document.querySelectorAll(":popover-open")) {
    if (!sheet.contains(document.activeElement)) sheet.togglePopover(false);
  }
}

// htmx finds a control again by its id. If it is gone for good, what held it takes the focus:
// a neighbour would get the Enter that was meant for the one that went.
addEventListener("htmx:beforeSwap", () => {
  const holders = holdersOf(document.activeElement);
  queueMicrotask(() => {
    const focused = document.activeElement;
    if (focused === document.body || !isShown(focused)) standAt(holders.find(isShown));
  });
});

function holdersOf({ parentElement: parent }) {
  return parent?.closest("main") ? [parent, ...holdersOf(parent)] : [];
}

function standAt(holder) {
  if (!holder) return;
  if (!holder.hasAttribute("tabindex")) {
    holder.tabIndex = -1;
    holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  }
  holder.focus({ preventScroll: true });
}

// A form that leads back to its own page would leave the keyboard at the top of it.
addEventListener("submit", (event) => {
  const { submitter } = event;
  if (!isPost(event) || !submitter?.id || !submitter.matches(":focus-visible")) return;
  sessionStorage.setItem(PRESSED, JSON.stringify([location.pathname, submitter.id]));
});

const [path, id] = JSON.parse(sessionStorage.getItem(PRESSED)) ?? [];
sessionStorage.removeItem(PRESSED);
// A message at the top is there to be read first.
if (path === location.pathname && !document.querySelector("main > .note[role=status]")) {
  document.getElementById(id)?.focus();
}
