// Lights the thing on the page that a line points at, for a few seconds.

const LIT_MS = 8000;
const LIT = "data-pointed-at";

let litPlace = "";
let timer = null;
// Where `glanceAtLit` has scrolled the table `from` and `to`, and the `timer` that scrolls it back.
let glance = null;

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

// Scrolls the table, but not the page, to the lit thing for as long as it is lit.
export function glanceAtLit() {
  const [thing] = thingsAt(litPlace);
  const table = thing?.closest("#scroller");
  if (!table || isBusy(table)) return;
  const from = glance?.to === table.scrollTop ? glance.from : table.scrollTop;
  const page = scrollY;
  thing.scrollIntoView({ block: "nearest" });
  scrollTo(scrollX, page);
  clearTimeout(glance?.timer);
  glance = { from, to: table.scrollTop, timer: setTimeout(endGlance, LIT_MS, table) };
}

function endGlance(table) {
  if (table.scrollTop === glance.to && !isBusy(table)) table.scrollTop = glance.from;
  glance = null;
}

const isBusy = (table) => table.closest("[data-picking], [data-staging]");

function paint() {
  const things = thingsAt(litPlace);
  for (const thing of [...document.querySelectorAll(`[${LIT}]`), ...things]) {
    thing.toggleAttribute(LIT, things.includes(thing));
  }
  return things;
}

// A redraw removes every attribute that the server did not send.
new MutationObserver(paint).observe(document.body, { subtree: true, attributeFilter: [LIT] });
