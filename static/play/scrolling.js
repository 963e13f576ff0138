// Scrolls a table that overflows its screen, to keep the reader's side and the mover's in view
// until the reader scrolls it elsewhere. It also marks the edges that have more beyond them.

const scroller = document.getElementById("scroller");
// A pixel or two of padding is not worth a mark.
const SLACK_PX = 4;

let autoScrolledTo = 0;

// `scrollHeight` would count a card that is still flying in from the hand.
function furthest() {
  const bottoms = [...scroller.children].map((part) => part.offsetTop + part.offsetHeight);
  return Math.max(scroller.clientHeight, ...bottoms) - scroller.clientHeight;
}

export function autoScroll() {
  if (Math.abs(scroller.scrollTop - Math.min(autoScrolledTo, furthest())) <= 1) {
    scroller.scrollTop = bestScrollTop();
    autoScrolledTo = scroller.scrollTop;
  }
  markEdges();
}

// The reader's side is the board's last. Where both cannot be shown, the mover's is.
function bestScrollTop() {
  const board = document.getElementById("board");
  // What lies above the board, such as a result or a warning, is there to be read first.
  if (!furthest() || board.offsetTop) return 0;
  const covered = scroller.querySelector(".shown-hand-to-move")?.offsetHeight ?? 0;
  const toOwnSide = board.offsetHeight + covered - scroller.clientHeight;
  const mover = board.querySelector("[role=group]:has(.to-move)");
  return Math.min(toOwnSide, mover ? topOf(mover) - topOf(board) : Infinity);
}

const topOf = (element) => element.getBoundingClientRect().top;

function markEdges() {
  const { scrollTop } = scroller;
  const left = furthest() - scrollTop;
  scroller.toggleAttribute("data-more-above", scrollTop > SLACK_PX);
  scroller.toggleAttribute("data-more-below", left > SLACK_PX);
}

scroller.addEventListener("scroll", markEdges, { passive: true });
new ResizeObserver(autoScroll).observe(scroller);
