// Lays the stage over the table, and finds the places that a beat names.

const SMALLEST_CARD_PX = 36;
const LARGEST_LAID_CARD_PX = 110;
const HELD_CARD_PX = { least: 84, most: 230 };
const SHORTEST_STAGE_PX = 120;
const CAPTION_PX = 56;

const between = (least, value, most) => Math.max(least, Math.min(value, most));

export class Places {
  // A spot is a point on the stage, and the `width` of a card that lies there.
  centre;
  #parts;
  #box;

  constructor(stage, table) {
    const box = (this.#box = stageBox());
    for (const side of ["left", "top", "width", "height"]) stage.style[side] = `${box[side]}px`;
    const height = box.height - CAPTION_PX;
    const width = between(HELD_CARD_PX.least, Math.min(box.width / 2, height * 0.62), HELD_CARD_PX.most);
    this.centre = { x: box.width / 2, y: Math.max(height / 2, width * 0.7), width };
    stage.style.setProperty("--held-bottom", `${this.centre.y + width * 0.7}px`);
    stage.style.setProperty("--caption-middle", `${captionMiddle(box)}px`);
    this.#parts = [stage, table, ...document.querySelectorAll("#hand, #hands")];
  }

  // The elements at the first of a place's words that has any.
  find(place) {
    for (const word of place.split(" ")) {
      const found = this.#parts
        .flatMap((part) => [...part.querySelectorAll(`[data-place~="${CSS.escape(word)}"]`)])
        .filter((element) => element.getClientRects().length);
      if (found.length) return found;
    }
    return [];
  }

  // Scrolls a table that is taller than its room. Returns a function that scrolls it back, if it did.
  bringIntoSight(place) {
    const scroller = document.getElementById("scroller");
    const element = this.find(place).findLast((each) => scroller.contains(each));
    if (!element) return null;
    const [{ top, bottom }, box] = [element, scroller].map((each) => each.getBoundingClientRect());
    const distance = Math.min(top - box.top, Math.max(0, bottom - box.bottom));
    if (!distance) return null;
    const before = scroller.scrollTop;
    scroller.scrollTop += distance;
    return () => (scroller.scrollTop = before);
  }

  // A place that is scrolled out of sight is taken to be at the edge of the table.
  spotAt(place) {
    const element = this.find(place).at(-1);
    if (!element) return this.centre;
    const { left, top, width, height } = element.getBoundingClientRect();
    const y = top + height / 2 - this.#box.top;
    const card = element.querySelector(".card")?.offsetWidth ?? 0;
    return {
      x: left + width / 2 - this.#box.left,
      y: element.closest(".dock") ? y : between(0, y, this.#box.height),
      width: between(SMALLEST_CARD_PX, card, LARGEST_LAID_CARD_PX),
    };
  }
}

// In a small window the whole page scrolls, and the table may be mostly out of sight.
function stageBox() {
  const { left, top, width, bottom } = document.getElementById("scroller").getBoundingClientRect();
  const [from, to] = [Math.max(0, top), Math.min(innerHeight, bottom)];
  const isInSight = to - from >= SHORTEST_STAGE_PX;
  return isInSight ? new DOMRect(left, from, width, to - from) : new DOMRect(left, 0, width, innerHeight);
}

// A caption lies on the words under the table, where it covers no card, or else at the table's foot.
function captionMiddle(table) {
  const words = document.querySelector("#recap, #happened").getBoundingClientRect();
  const isUnder = words.height > 0 && words.top >= table.bottom - 1 && words.bottom <= innerHeight;
  return isUnder ? words.top + words.height / 2 - table.top : table.height - CAPTION_PX / 2;
}
