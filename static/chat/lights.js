// Lights the thing on the page that a line points at, for a few seconds.

const LIT_MS = 8000;
const LIT = "data-pointed-at";

let litPlace = "";
let timer = null;

const thingsAt = (place) => [...document.querySelectorAll(`[data-place~="${CSS.escape(place)}"]`)];

// Returns what it lit, which is nothing if the thing has gone.
export function light(place) {
  litPlace = place;
  clearTimeout(timer);
  if (place) timer = setTimeout(light, LIT_MS, "");
  return paint();
}

export function lightFor(line) {
  const chip = line?.querySelector("[data-points-at]");
  if (chip) light(chip.dataset.pointsAt);
}

function paint() {
  const things = thingsAt(litPlace);
  for (const thing of [...document.querySelectorAll(`[${LIT}]`), ...things]) {
    thing.toggleAttribute(LIT, things.includes(thing));
  }
  return things;
}

// A redraw removes every attribute that the server did not send.
new MutationObserver(paint).observe(document.body, { subtree: true, attributeFilter: [LIT] });
