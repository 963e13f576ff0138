// Lets the writer choose a thing on the page for their next line to point at.

import { guardRedraw } from "../common/taps.js";
import { light } from "./lights.js";
import { fetchTargets } from "./requests.js";

export class Pointer {
  // The chosen target's button. Its value is what the server takes.
  chosen = null;
  #opener = document.getElementById("chat-point");
  #list = document.getElementById("chat-targets");
  #chip = document.getElementById("chat-pointing");
  #explain;

  constructor(explain) {
    this.#explain = explain;
    this.#opener.addEventListener("click", () => (this.#list.hidden ? this.open() : this.#show(false)));
    this.#list.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (!button) return;
      this.choose(button);
      light(button.dataset.pointsAt);
      // Not the box, since a phone's keyboard would cover the table, and words are optional.
      document.getElementById("chat-send").focus();
    });
    this.#chip.addEventListener("click", () => {
      this.choose(null);
      light("");
      this.#opener.focus();
    });
  }

  // The table changes with every move, so the list is fetched each time.
  async open() {
    const rows = await fetchTargets(this.#list.dataset.url);
    this.#explain(rows ? "" : this.#list.dataset.failed);
    if (!rows) return;
    this.#list.replaceChildren(...rows);
    this.#show(true);
    this.#list.querySelector("button")?.focus();
  }

  choose(button) {
    this.chosen = button;
    this.#chip.querySelector("bdi").textContent = button?.getAttribute("aria-label") ?? "";
    this.#show(false);
  }

  #show(isOpen) {
    guardRedraw();
    this.#opener.setAttribute("aria-expanded", isOpen);
    this.#list.hidden = !isOpen;
    this.#chip.hidden = isOpen || !this.chosen;
    document.getElementById("chat-phrases").hidden = isOpen || Boolean(this.chosen);
  }
}
