// Applies an update from the server to the page: only the changed regions, and never out of order.

import { keepRecapOpen } from "./recap.js";
import { announce, parse, regionsOf, swap } from "./regions.js";
import { playSound } from "./sounds.js";
import { afterStaging, stageRedraw, takeBeats } from "./stage/stage.js";

const STATE = ["number", "now", "title", "myMove", "playing"];
const MAX_ANNOUNCED_LINES = 12;

export class Redrawer {
  #root;
  // Each region's HTML as the server last sent it, before any script touched it.
  #drawn = new Map();

  constructor(root) {
    this.#root = root;
    for (const region of regionsOf(root)) this.#drawn.set(region.id, region.outerHTML);
  }

  // Returns what the update brought, or nothing if it was too old to matter.
  draw(html) {
    const update = parse(html).querySelector("#update");
    if (!update) return;
    const { number, first, seat, refusal } = update.dataset;
    const shown = Number(this.#root.dataset.number);
    // Someone has logged in or out in another tab.
    if (seat !== this.#root.dataset.seat) return location.reload();
    if (Number(first) > shown + 1) return { isGap: true };
    if (Number(number) < shown) return { refusal };

    const changed = this.#dropKnown(update, shown);
    const news = [...newMarksIn(update), ...newsIn(update)];
    const ending = changed.includes("result") && takeEnding(update);
    keepRecapOpen(update);
    stageRedraw(takeBeats(update, shown), () => swap(update, { isNewMove: Number(number) > shown }));
    this.#copyState(update);
    if (news.length) announce(news.join(" "));
    if (ending) afterStaging(() => this.#showEnding(ending));
    return { refusal };
  }

  #showEnding(regions) {
    const isNews = !document.getElementById("headline");
    swap(regions, { isNewMove: false });
    document.getElementById("scroller").scrollTop = 0;
    scrollTo(0, 0);
    // The dock has gone, with whatever had the focus there. Someone who is typing keeps it.
    if (document.activeElement.matches(isNews ? "body, #scroller, .dock *" : "body")) {
      document.getElementById("headline")?.focus();
    }
    if (isNews && this.#root.dataset.seat) playSound(document.querySelector(".result")?.dataset.sound);
  }

  #dropKnown(update, shown) {
    for (const line of update.querySelectorAll("#log > li")) {
      if (Number(line.dataset.move) <= shown) line.remove();
    }
    for (const region of regionsOf(update)) {
      if (this.#drawn.get(region.id) === region.outerHTML) region.remove();
      else this.#drawn.set(region.id, region.outerHTML);
    }
    return regionsOf(update).map((region) => region.id);
  }

  #copyState(update) {
    for (const name of STATE) {
      if (name in update.dataset) this.#root.dataset[name] = update.dataset[name];
      else delete this.#root.dataset[name];
    }
  }
}

// Announcements for new marks on nameplates, such as a hint, which the log shows only a move later.
function newMarksIn(update) {
  const marksIn = (parent) => [...parent.querySelectorAll("[data-news]")];
  const shown = marksIn(document);
  const marks = marksIn(update).filter((mark) => !shown.some((other) => other.isEqualNode(mark)));
  return marks.map((mark) => mark.dataset.news);
}

function newsIn(update) {
  const texts = (part) => [...update.querySelectorAll(part)].map((each) => each.textContent);
  const lines = texts("#log .sentence").slice(-MAX_ANNOUNCED_LINES);
  return [...lines, ...["#prompt", "#rematch-offer", "#advice"].flatMap(texts)];
}

// These would give the result away, and move the table, before the winning move has been shown.
function takeEnding(update) {
  const regions = document.createElement("div");
  regions.append(...update.querySelectorAll("#result, #recap, #prompt, #hand"));
  return regions;
}
