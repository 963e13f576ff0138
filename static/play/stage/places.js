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
    this.#parts = [stage, table, ...document.querySelectorAll("#hand, #hands")];
  }

  layStage() {
    const [stage] = this.#parts;
    const box = (this.#box = stageBox());
    for (const side of ["left", "top", "width", "height"]) stage.style[side] = `${box[side]}px`;
    const height = box.height - CAPTION_PX;
    const width = between(HELD_CARD_PX.least, Math.min(box.width / 2, height * 0.62), HELD_CARD_PX.most);
    this.centre = { x: box.width / 2, y: Math.max(height / 2, width * 0.7), width };
  }

  // A caption lies on the words beside the table, where it covers no card, or else at its foot.
  placeCaption(caption) {
    const words = document.querySelector("#recap, #happened").getBoundingClientRect();
    const isOnWords = words.height > 0 && words.top >= 0 && words.bottom <= innerHeight;
    const area = isOnWords ? words : this.#box;
    caption.style.left = `${area.left - this.#box.left}px`;
    caption.style.right = `${this.#box.right - area.right}px`;
    const height = caption.offsetHeight;
    const top = Math.min(area.bottom - height, isOnWords ? area.top + (area.height - height) / 2 : Infinity);
    caption.style.top = `${Math.max(0, top) - this.#box.top}px`;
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

  // Scrolls to the first of these places that is on the table. Returns a function that scrolls back.
  bringIntoSight(places) {
    const scroller = document.getElementById("scroller");
    const element = places.map((place) => this.find(place).at(-1)).find((each) => scroller.contains(each ?? null));
    if (!element) return null;
    const before = { table: scroller.scrollTop, page: scrollY };
    element.scrollIntoView({ block: "nearest" });
    // Where the whole page scrolls, a player who is to move keeps their buttons in sight.
    if (scroller.closest("[data-my-move]")) scrollTo(scrollX, before.page);
    const moved = { table: scroller.scrollTop !== before.table, page: scrollY !== before.page };
    return () => {
      if (moved.table) scroller.scrollTop = before.table;
      if (moved.page) scrollTo(scrollX, before.page);
    };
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
