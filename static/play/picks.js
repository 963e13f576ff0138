// Picking cards. Each action's button lists its picks; we light what can be picked next, and
// show the buttons that the picks complete. Nothing here is sent anywhere.

import { unsettle } from "./settle.js";
import { say } from "./toast.js";
import { zoom } from "./zoom.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Picker {
  #root;
  #form;
  #look = document.getElementById("look");
  #picked = [];
  #lastTapped = null;
  #sentActions = null;

  constructor(root, form) {
    this.#root = root;
    this.#form = form;
    root.addEventListener("click", (event) => this.#tap(event));
    document.addEventListener("keydown", (event) => this.#press(event));
    this.#look.addEventListener("click", () => zoom(this.#lastTapped));
    this.#paint();
  }

  // The picks of a move that has been sent stay up until the table answers.
  clearWhenRedrawn() {
    this.#sentActions = document.getElementById("actions");
  }

  // Finds the picked things again after a redraw, and keeps as many as still make sense.
  restore() {
    const isSpent = this.#sentActions && !this.#sentActions.isConnected;
    const before = isSpent ? [] : this.#picked;
    if (isSpent) this.#sentActions = null;
    this.#repick(before);
    // A played card's element may live on as its twin, and a place on the board as another card.
    const isStillHeld = !isSpent && document.getElementById("hand").contains(this.#lastTapped);
    if (!isStillHeld) this.#lastTapped = this.#picked.at(-1) ?? null;
    this.#paint();
  }

  // Picks what the hinted move needs, which still leaves its button to be pressed.
  showHint() {
    const hinted = this.#form.querySelector("[data-hinted]");
    if (!hinted) return;
    const tokens = hinted.dataset.picks.split(" ").filter(Boolean);
    this.#repick(tokens.map((pick) => ({ dataset: { pick } })));
    this.#paint();
  }

  #tap({ target, detail }) {
    const thing = target.closest("[data-pick], [data-card]");
    if (!thing) return;
    say("");
    this.#lastTapped = thing;
    if (this.#picked.includes(thing)) this.#repick(this.#picked.filter((other) => other !== thing));
    else if (this.#allows([...this.#picked, thing])) this.#picked.push(thing);
    else if (this.#allows([thing])) this.#picked = [thing];
    else explain(thing);
    // The second click of a double click shows no intent, so it does not lift the guard.
    if (detail < 2) unsettle(this.#root);
    this.#paint();
  }

  #press({ key, target }) {
    if (key === "Escape" && !document.querySelector("dialog[open]")) {
      this.#picked = [];
      this.#paint();
    } else if (key in ARROWS && target.matches("[data-pick], [data-card]")) {
      const things = [...this.#root.querySelectorAll("[data-pick], [data-card]")];
      things[things.indexOf(target) + ARROWS[key]]?.focus();
    }
  }

  #repick(things) {
    this.#picked = [];
    for (const old of things) {
      const alike = this.#pickable().filter(
        (thing) => thing.dataset.pick === old.dataset.pick && !this.#picked.includes(thing),
      );
      const thing = alike.find(({ id }) => id === old.id) ?? alike[0];
      if (thing && this.#allows([...this.#picked, thing])) this.#picked.push(thing);
    }
  }

  #allows(things, buttons = this.#buttons()) {
    if (!things.every((thing) => thing.dataset.pick)) return false;
    // Off turn, any cards in the hand can be made ready.
    if (!buttons.length) return things.every((thing) => thing.closest("#hand"));
    return buttons.some((button) => picksLeft(button, things) >= 0);
  }

  #paint() {
    const buttons = this.#buttons();
    const open = buttons.filter((button) => picksLeft(button, this.#picked) > 0);
    for (const button of buttons) {
      button.toggleAttribute("data-ready", picksLeft(button, this.#picked) === 0);
    }
    for (const thing of this.#pickable()) {
      const isPicked = this.#picked.includes(thing);
      const isNext = open.length > 0 && !isPicked && this.#allows([...this.#picked, thing], open);
      thing.setAttribute("aria-pressed", isPicked);
      thing.toggleAttribute("data-lit", isNext);
    }
    this.#root.toggleAttribute("data-picking", this.#picked.length > 0);
    this.#look.hidden = !this.#lastTapped?.querySelector(".card");
    this.#guide(".guide-first", this.#root.querySelector("[data-begin]")?.dataset.begin);
    this.#guide(".guide-next", this.#picked[0]?.dataset.next);
  }

  // The game's own words for what to tap, or else the page's.
  #guide(selector, words) {
    const line = this.#form.querySelector(selector);
    line.dataset.usual ??= line.textContent;
    line.textContent = words || line.dataset.usual;
  }

  #buttons() {
    return [...this.#form.querySelectorAll("[data-picks]")];
  }

  #pickable() {
    return [...this.#root.querySelectorAll("[data-pick]")];
  }
}

// How many more picks a button needs, or -1 if these things cannot lead to it.
function picksLeft(button, things) {
  const needed = button.dataset.picks.split(" ").filter(Boolean);
  if (things.length && things[0].dataset.pick !== needed[0]) return -1;
  for (const thing of things) {
    const index = needed.indexOf(thing.dataset.pick);
    if (index < 0) return -1;
    needed.splice(index, 1);
  }
  return needed.length;
}

function explain(thing) {
  const { reason } = thing.dataset;
  if (reason && thing.closest("#hand")) say(reason);
  else if ("card" in thing.dataset) zoom(thing);
}
