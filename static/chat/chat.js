// The chat's entry point. It has no socket of its own, and fetches lines on the page's "nudge"
// and "chat" events.

import { OPEN_SHEET } from "../common/sheets.js";
import { guardRedraw } from "../common/taps.js";
import { Composer } from "./composer.js";
import { announce, brief, peek, peekAtLine, showLatest, showMute, showUnread } from "./previews.js";
import { History } from "./history.js";
import "./keyboard.js";
import { glanceAtLit, light, lightFor } from "./lights.js";
import { fetchLines, post } from "./requests.js";

// In case a nudge was lost on a socket that still works.
const SAFETY_MS = 30_000;

const root = document.getElementById("chat");
const history = new History(markRead);
const composer = new Composer(root, {
  sent: () => {
    history.scrollToEnd();
    refresh();
  },
  refused: (problem) => {
    announce(problem);
    if (!root.offsetParent) peek(problem);
  },
});

let isRefreshing = false;
let isOwed = false;

// One fetch at a time, so that no line is added twice or out of order.
async function refresh() {
  isOwed = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isOwed) {
    isOwed = false;
    show(await fetchLines(history.cursor));
  }
  isRefreshing = false;
}

function show({ list, isGone }) {
  guardRedraw();
  if (isGone) {
    history.clear();
    composer.explain(root.dataset.gone);
  }
  if (!list) return;
  showMute(list.dataset.mute);
  const added = history.update(list);
  const news = added.filter((line) => !line.matches(".chat-mine"));
  added.forEach(lightFor);
  if (news.some((line) => line.querySelector("[data-points-at]"))) glanceAtLit();
  for (const line of news) announce(brief(line));
  if (news.length && !root.offsetParent) peekAtLine(news.at(-1));
  showLatest(history.latest);
  if (history.isInSight) markRead();
  else showUnread(history.unread);
}

async function markRead() {
  showUnread(0);
  if (history.unread) await post("read/", { number: history.cursor.last });
}

function openSheet(event) {
  // Phones raise their keyboard only for a focus that comes within the tap.
  event.preventDefault();
  document.getElementById("chat-tab").checked = true;
  event.currentTarget.popoverTargetElement.showPopover();
}

function followChip(event) {
  const chip = event.target.closest(".chat-chip");
  if (!chip) return;
  event.preventDefault();
  showPlace(chip.dataset.pointsAt);
}

// Returns whether the thing is still on the table.
function showPlace(place) {
  const [thing] = light(place);
  composer.explain(thing ? "" : root.dataset.nowhere);
  if (!thing) {
    announce(root.dataset.nowhere);
    return false;
  }
  guardRedraw();
  root.closest(OPEN_SHEET)?.hidePopover();
  thing.scrollIntoView({ block: "nearest" });
  return true;
}

if (history.unread) lightFor(history.latest);
root.addEventListener("click", followChip);
for (const type of ["nudge", "chat"]) document.body.addEventListener(type, refresh);
setInterval(() => document.hidden || refresh(), SAFETY_MS);

document.getElementById("chat-answer")?.addEventListener("click", (event) => {
  const chip = event.target.closest(".chat-chip") && history.latest.querySelector("[data-points-at]");
  if (chip && showPlace(chip.dataset.pointsAt)) return event.preventDefault();
  openSheet(event);
  composer.focus();
});
document.getElementById("chat-propose")?.addEventListener("click", (event) => {
  openSheet(event);
  composer.pointer.open();
});
