// Makes and shows stills: inert copies of the board, which hide the true one while a move is staged.

// No script or label of the page may take a copy for the real thing.
const LEFT_OUT = [
  "id",
  "hx-swap-oob",
  "popovertarget",
  "aria-labelledby",
  "aria-pressed",
  "data-card",
  "data-lit",
  "data-news",
  "data-pick",
  "data-pointed",
];

let shown = null;

export function takeStill(board) {
  const still = document.importNode(board, true);
  for (const sheet of still.querySelectorAll("[popover]")) sheet.remove();
  for (const card of still.querySelectorAll("[data-pick], [data-card]")) card.dataset.stillCard = "";
  for (const element of [still, ...still.querySelectorAll(LEFT_OUT.map((name) => `[${name}]`).join())]) {
    for (const name of LEFT_OUT) element.removeAttribute(name);
  }
  still.classList.add("still");
  still.inert = true;
  return still;
}

export function showStill(still) {
  const board = document.getElementById("board");
  if (still !== shown) {
    hideStill();
    board.after((shown = still));
    board.parentElement.toggleAttribute("data-still", true);
    // What had just arrived when the copy was taken must not arrive again.
    for (const animation of still.getAnimations({ subtree: true })) animation.cancel();
  }
  still.style.top = `${board.offsetTop}px`;
  still.style.minHeight = `${board.offsetHeight}px`;
  return still;
}

export function hideStill() {
  shown?.parentElement.removeAttribute("data-still");
  shown?.remove();
  shown = null;
}
