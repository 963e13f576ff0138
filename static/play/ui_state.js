// Preserves focus, open sheets and scroll positions across a redraw.

import { OPEN_SHEET, openSheets } from "../common/sheets.js";

const byId = (id) => document.getElementById(id);

export function keepingUiState(redraw) {
  const focused = document.activeElement;
  const focusedSheet = focused.closest("[popover]");
  const sheets = openSheets();
  const scrolled = [...document.querySelectorAll("#match [id]")]
    .filter((element) => element.scrollTop || element.scrollLeft)
    .map((element) => [element, element.scrollLeft, element.scrollTop]);

  redraw();

  for (const sheet of sheets) reopen(byId(sheet.id));
  for (const [element, left, top] of scrolled) replacement(element)?.scrollTo(left, top);
  if (!focused.isConnected) refocus(focused, focusedSheet);
}

function reopen(sheet) {
  if (sheet && !sheet.matches(OPEN_SHEET)) sheet.showPopover();
}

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
