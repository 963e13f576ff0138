// Measures the room for the board, by which games size their cards. Where the board overflows even
// so, it keeps the reader's side and the mover's in view until the reader scrolls elsewhere, and
// marks the edges that have more beyond them.

const root = document.getElementById("match");
const scroller = document.getElementById("scroller");
// A pixel or two of padding is not worth a mark.
const SLACK_PX = 4;
// The dock's height varies from move to move, and the cards should not follow every change.
const LEAST_GROWTH_PX = 48;
// A board with less room than this scrolls, so what shares its screen can be scrolled away too.
const LEAST_ROOM_PX = 200;

let measuredHeight = 0;
let autoScrolledTo = 0;
let lastLayout = "";
let hasReaderScrolled = false;

const board = () => document.getElementById("board");
// A beat brings its own target into sight.
const isBeatShowing = () => document.getElementById("stage").childElementCount > 0;
const topOf = (element) => element.getBoundingClientRect().top;

export const autoScroll = () => fit(LEAST_GROWTH_PX);

function fit(leastGrowth) {
  measureRoom(leastGrowth);
  scroller.toggleAttribute("data-overflows", overflows());
  if (!furthest()) hasReaderScrolled = false;
  else if (!hasReaderScrolled && !isBeatShowing()) showWhatMatters();
  lastLayout = layout();
  markEdges();
}

function showWhatMatters() {
  scroller.scrollTop = bestScrollTop();
  scroller.querySelector("[data-pointed]")?.scrollIntoView({ block: "nearest" });
  autoScrolledTo = scroller.scrollTop;
}

function measureRoom(leastGrowth) {
  const shared = scroller.offsetHeight - board().offsetTop - heightOf(".open-hands");
  const height = Math.max(shared, Math.min(scroller.offsetHeight, LEAST_ROOM_PX));
  const width = scroller.clientWidth;
  if (height < measuredHeight || height >= measuredHeight + leastGrowth) measuredHeight = height;
  root.style.setProperty("--measured-width", `${width}px`);
  root.style.setProperty("--measured-height", `${measuredHeight}px`);
}

const heightOf = (selector) => scroller.querySelector(selector)?.offsetHeight ?? 0;

// `scrollHeight` would count a card that is still flying in from the hand.
function contentHeight() {
  return Math.max(...[...scroller.children].map((part) => part.offsetTop + part.offsetHeight));
}

const furthest = () => Math.max(0, contentHeight() - scroller.clientHeight);

// The marks' borders are left out, or a table that once overflowed would go on doing so.
const overflows = () => contentHeight() - scroller.offsetHeight > SLACK_PX;

// The reader's side is the board's last. Where both cannot be shown, the mover's is, or in a
// review the side that the move was aimed at.
function bestScrollTop() {
  const pinnedAbove = pinnedHeight(".match-banner-called");
  // Anything else above the board, such as a result or a warning, is there to be read first.
  if (board().offsetTop > pinnedAbove) return 0;
  const bottom = board().offsetTop + board().offsetHeight;
  const toOwnSide = bottom + pinnedHeight(".shown-hand-to-move") - scroller.clientHeight;
  const mark = board().querySelector("[data-aimed-at]") ?? board().querySelector(".to-move");
  const side = mark?.closest("[role=group]");
  return Math.min(toOwnSide, side ? topOf(side) - topOf(board()) : Infinity);
}

// The room taken by a part that stays in sight while the table scrolls under it.
function pinnedHeight(selector) {
  const part = scroller.querySelector(selector);
  const style = part && getComputedStyle(part);
  return style?.position === "sticky" ? part.offsetHeight + Math.ceil(parseFloat(style.marginTop)) : 0;
}

function markEdges() {
  const { scrollTop } = scroller;
  scroller.toggleAttribute("data-more-above", scrollTop > SLACK_PX);
  scroller.toggleAttribute("data-more-below", furthest() - scrollTop > SLACK_PX);
}

const layout = () => [root.dataset.number, scroller.clientHeight, contentHeight()].join();

// The stage scrolls too, and so does the browser when a new layout leaves less to scroll through.
function noteScroll() {
  const isByReader = layout() === lastLayout && !isBeatShowing();
  if (isByReader) hasReaderScrolled = furthest() > 0 && Math.abs(scroller.scrollTop - autoScrolledTo) > 1;
  lastLayout = layout();
  markEdges();
}

scroller.addEventListener("scroll", noteScroll, { passive: true });
addEventListener("resize", () => fit(0));
// A pick may take room from the board, which grows again only when it is redrawn.
new ResizeObserver(() => fit(Infinity)).observe(scroller, { box: "border-box" });
fit(0);
