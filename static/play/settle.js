// For a moment after a move or a redraw, buttons ignore the pointer. Otherwise the second half
// of a double tap would press whatever had just appeared under it.

const SETTLE_MS = 500;
const GUARDED = "#actions .button, #result .button";

let timer = null;

export function settle(root) {
  clearTimeout(timer);
  timer = setTimeout(() => unsettle(root), SETTLE_MS);
  for (const button of root.querySelectorAll(GUARDED)) button.setAttribute("aria-disabled", true);
}

export function unsettle(root) {
  clearTimeout(timer);
  for (const button of root.querySelectorAll(GUARDED)) button.removeAttribute("aria-disabled");
}

addEventListener(
  "click",
  (event) => event.target.closest('[aria-disabled="true"]') && event.preventDefault(),
  { capture: true },
);
