// Lets the player pick cards. Each action's button lists the picks that it needs. This highlights
// what can be picked next, and shows the buttons whose picks are complete. It sends nothing.

import { disableBriefly, guardRedraw } from "../common/taps.js";
import { showFewer } from "./fewer.js";
import { afterStaging } from "./stage/stage.js";
import { showToast } from "./toast.js";
import { zoom } from "./zoom.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
// Starts a pick that says how a card is to be used, and so comes before its target.
const USE = "use-";

export class Picker {
  // While a move waits to be sent, its picks stay as they are.
  isLocked = false;
  #root;
  #form;
  #look = document.getElementById("look");
  #picked = [];
  #lastTapped = null;
  // The decision that the picks are for. While the reader waits it is null: their next turn.
  #decision = null;

  constructor(root, form) {
    this.#root = root;
    this.#form = form;
    this.#decision = this.#openDecision().number;
    root.addEventListener("click", (event) => this.#tap(event));
    document.addEventListener("keydown", (event) => this.#press(event));
    this.#look.addEventListener("click", () => zoom(this.#lastTapped));
    this.#paint();
    if (this.#openDecision().kind === "reaction") this.#revealButtons();
  }

  clear() {
    this.#picked = [];
    this.#lastTapped = null;
    this.#paint();
  }

  // Follows a redraw. Picks end with their decision, and those made while waiting are kept only
  // for a turn: a reaction or a choice would put them to another use.
  restore() {
    const { number, kind } = this.#openDecision();
    const isNew = number !== this.#decision;
    const isAwaitedTurn = this.#decision === null && kind === "turn";
    this.#decision = number;
    if (isNew && !isAwaitedTurn) this.clear();
    else this.#findAgain();
    if (!isNew) return;
    // A new decision's button may look just like the last one's, and lie in its place.
    for (const each of this.#form.querySelectorAll("[data-ready]")) disableBriefly(each);
    afterStaging(() => this.#revealButtons());
  }

  // Picks what a button needs, so that it shows.
  pickFor(button) {
    if (this.isLocked) return;
    const tokens = button.dataset.picks.split(" ").filter(Boolean);
    this.#repick(tokens.map((pick) => ({ dataset: { pick } })));
    this.#paint();
    this.#revealButtons();
  }

  // Keeps as many of the picks as still make sense.
  #findAgain() {
    this.#repick(this.#picked);
    // A place on the board may now hold another card.
    const isStillHeld = document.getElementById("hand").contains(this.#lastTapped);
    if (!isStillHeld) this.#lastTapped = this.#picked.at(-1) ?? null;
    this.#paint();
  }

  #tap({ target, detail }) {
    const fewer = target.closest("[data-keep]");
    if (fewer) return this.#keep(Number(fewer.dataset.keep));
    const thing = target.closest("[data-pick], [data-card]");
    // The tap that skips a finale has already taken the hand away.
    if (!thing?.isConnected || (this.isLocked && thing.dataset.pick)) return;
    showToast("");
    this.#lastTapped = thing;
    const things = this.#pickedWith(thing);
    if (this.#picked.includes(thing)) this.#repick(this.#picked.filter((other) => other !== thing));
    else if (this.#allows([...this.#picked, ...things])) this.#picked.push(...things);
    else if (this.#allows(things)) this.#picked = things;
    else explain(thing);
    this.#paint();
    // After a key press, the card that has the focus must stay in sight.
    if (detail > 0 && this.#picked.includes(thing)) this.#revealButtons();
  }

  // The first tap on a thing with `data-fewer` picks all that are like it.
  #pickedWith(thing) {
    const group = this.#groupOf(thing);
    return group.length && !group.some((each) => this.#picked.includes(each)) ? group : [thing];
  }

  #groupOf(thing) {
    if (!thing?.dataset.fewer) return [];
    return this.#pickable().filter((each) => each.dataset.pick === thing.dataset.pick);
  }

  // Keeps so many of the picked group, and whatever was added to it. Pressed again, it keeps all.
  #keep(count) {
    if (this.isLocked) return;
    const group = this.#groupOf(this.#picked[0]);
    const added = this.#picked.filter((thing) => !group.includes(thing));
    const isAgain = this.#picked.length - added.length === count;
    this.#repick([...(isAgain ? group : group.slice(0, count)), ...added]);
    this.#paint();
  }

  #press({ key, target }) {
    if (key === "Escape" && !document.querySelector("dialog[open]")) {
      if (!this.isLocked) this.clear();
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
    showFewer(buttons.length ? this.#groupOf(this.#picked[0]) : []);
    this.#root.toggleAttribute("data-picking", this.#picked.length > 0);
    this.#look.hidden = !this.#lastTapped?.querySelector(".card");
    this.#guide(".guide-first", this.#root.querySelector("[data-begin]")?.dataset.begin);
    const use = this.#picked.find((thing) => thing.dataset.pick.startsWith(USE));
    this.#guide(".guide-next", (use ?? this.#picked[0])?.dataset.next);
  }

  // In a small window, or with large text, the buttons may lie beyond the edge of the screen.
  #revealButtons() {
    const ready = [...this.#form.querySelectorAll("[data-ready]")];
    if (!ready.some(isCutOff) || document.activeElement.matches("input, textarea")) return;
    guardRedraw();
    this.#form.scrollIntoView({ block: "nearest" });
  }

  // The game's own words for what to tap, or else the page's.
  #guide(selector, words) {
    const line = this.#form.querySelector(selector);
    line.dataset.usual ??= line.textContent;
    line.textContent = words || line.dataset.usual;
  }

  #openDecision() {
    const { decision = null, kind } = document.getElementById("actions").dataset;
    return { number: decision, kind };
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
  const ordered = things.slice(0, needed[1]?.startsWith(USE) ? 2 : 1);
  if (ordered.some((thing, index) => thing.dataset.pick !== needed[index])) return -1;
  for (const thing of things) {
    const index = needed.indexOf(thing.dataset.pick);
    if (index < 0) return -1;
    needed.splice(index, 1);
  }
  return needed.length;
}

function isCutOff(button) {
  const { top, bottom } = button.getBoundingClientRect();
  return top < 0 || bottom > innerHeight + 1;
}

function explain(thing) {
  const { reason } = thing.dataset;
  if (reason && thing.closest("#hand")) showToast(reason);
  else if ("card" in thing.dataset) zoom(thing);
}
