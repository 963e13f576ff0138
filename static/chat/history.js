// The chat's list of lines. It adds new and older ones without moving what the user is reading.

import { guardRedraw } from "../common/taps.js";
import { fetchLines } from "./requests.js";

const NEAR_END_PX = 12;

export class History {
  #scroller = document.getElementById("chat-history");
  #list = this.#scroller.querySelector(".chat-lines");
  #older = document.getElementById("chat-older");
  #isEndOnScreen = false;

  // `onSeen` is called whenever the latest line comes into sight.
  constructor(onSeen) {
    const check = () => this.isInSight && onSeen();
    new IntersectionObserver((entries) => {
      this.#isEndOnScreen = entries.at(-1).isIntersecting;
      check();
    }).observe(document.getElementById("chat-end"));
    document.addEventListener("visibilitychange", check);
    document.getElementById("chat-jump").addEventListener("click", () => this.scrollToEnd());
    this.#older.addEventListener("click", (event) => {
      event.preventDefault();
      this.#addOlder();
    });
  }

  get cursor() {
    const { last, checksum } = this.#list.dataset;
    return { last, checksum };
  }

  get unread() {
    return Number(this.#list.dataset.unread);
  }

  get latest() {
    return this.#list.lastElementChild;
  }

  get isInSight() {
    return this.#isEndOnScreen && !document.hidden;
  }

  // Takes a list from the server, and returns the lines in it that are newer than ours.
  update(list) {
    const lines = [...list.children];
    const news = lines.filter((line) => Number(line.dataset.number) > Number(this.cursor.last));
    if ("addition" in list.dataset) {
      if (lines.length) this.#keepScroll(() => this.#list.append(...lines));
    } else {
      this.#list.replaceChildren(...lines);
      this.#older.hidden = !("hasOlder" in list.dataset);
    }
    const { last, checksum, unread } = list.dataset;
    Object.assign(this.#list.dataset, { last, checksum, unread });
    return news;
  }

  clear() {
    this.#list.replaceChildren();
    this.#older.hidden = true;
    // A wrong checksum makes the server send every line again, if the user rejoins the room.
    this.#list.dataset.checksum = 0;
  }

  // The scroller is a reversed column, so its end is at zero.
  scrollToEnd() {
    this.#scroller.scrollTop = 0;
  }

  async #addOlder() {
    const first = this.#list.firstElementChild;
    const { list } = await fetchLines({ before: first.dataset.number });
    if (!list || first !== this.#list.firstElementChild) return;
    guardRedraw();
    this.#keepScroll(() => this.#list.prepend(...list.children));
    if ("hasOlder" in list.dataset) return;
    if (document.activeElement === this.#older) this.#scroller.focus({ preventScroll: true });
    this.#older.hidden = true;
  }

  #keepScroll(change) {
    const anchor = this.latest;
    const top = anchor?.getBoundingClientRect().top;
    const isAtEnd = this.#scroller.scrollTop > -NEAR_END_PX;
    change();
    if (isAtEnd) this.scrollToEnd();
    else this.#scroller.scrollTop += anchor.getBoundingClientRect().top - top;
  }
}
