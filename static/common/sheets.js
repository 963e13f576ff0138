// Finds the open sheets. A sheet is a popover, so where the browser has none (before Safari 17 and
// Firefox 125) this also supplies the part of that API which the site uses, with `sheet.css`.

// A browser ignores what it does not know inside `:is()`. Anywhere else it rejects the selector.
export const OPEN_SHEET = ":is(:popover-open, [data-open])";

export const openSheets = () => [...document.querySelectorAll(OPEN_SHEET)];

// For each sheet, what had the focus before it opened.
const openers = new WeakMap();
let pressed = null;

function showPopover() {
  closeAllBut(this);
  openers.set(this, document.activeElement);
  setOpen(this, true);
}

function hidePopover() {
  closeAllBut(this);
  const hadFocus = this.contains(document.activeElement);
  setOpen(this, false);
  if (hadFocus) openers.get(this)?.focus({ preventScroll: true });
}

function setOpen(sheet, isOpen) {
  sheet.toggleAttribute("data-open", isOpen);
  sheet.dispatchEvent(new Event("toggle"));
}

// A sheet may lie inside another, which then stays open.
function closeAllBut(element) {
  for (const sheet of openSheets().reverse()) if (!sheet.contains(element)) sheet.hidePopover();
}

function popoverTargetElement() {
  return document.getElementById(this.getAttribute("popovertarget"));
}

const sheetOfButton = (target) => target.closest("[popovertarget]")?.popoverTargetElement;

function toggleByButton({ target, defaultPrevented }) {
  const sheet = sheetOfButton(target);
  if (!sheet || defaultPrevented) return;
  if (sheet.matches(OPEN_SHEET)) return sheet.hidePopover();
  sheet.showPopover();
  // Tab would not lead from the button into the sheet.
  for (const control of sheet.querySelectorAll("a[href], button, input")) {
    control.focus({ preventScroll: true });
    if (document.activeElement === control) return;
  }
}

if (!("showPopover" in HTMLElement.prototype)) {
  Object.assign(HTMLElement.prototype, { showPopover, hidePopover });
  Object.defineProperty(HTMLButtonElement.prototype, "popoverTargetElement", { get: popoverTargetElement });
  addEventListener("click", toggleByButton);
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  addEventListener("pointerup", () => closeAllBut(pressed && (sheetOfButton(pressed) ?? pressed)));
  addEventListener("keydown", ({ key }) => key === "Escape" && openSheets().at(-1)?.hidePopover());
}
