// The chat's input box. It sends lines in order, keeps unsent text, and makes retries idempotent.

import { load, save } from "../common/storage.js";
import { Pointer } from "./pointer.js";
import { post } from "./requests.js";

const DOUBLE_TAP_MS = 1000;
// Safari ends a composition before the Enter that ended it, and marks that key only by this code.
const COMPOSING = 229;

export class Composer {
  // Only a page with things to point at has one.
  pointer = document.getElementById("chat-point") && new Pointer((problem) => this.explain(problem));
  #root;
  #listener;
  #form = document.getElementById("chat-form");
  #box = document.getElementById("chat-box");
  #problem = document.getElementById("chat-problem");
  #queue = Promise.resolve();
  #draftName;
  // Each text that is not known to have arrived, with the key that makes sending it again safe.
  #keys = new Map();
  #sending = [];
  #lastPhrase = {};

  // The listener has `sent()` and `refused(problem)`.
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    this.#draftName = `chat ${root.dataset.url} ${root.dataset.reader}`;
    this.#restoreDraft();
    addEventListener("pagehide", () => this.#saveDraft());
    this.#box.addEventListener("keydown", guardKey);
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.target === this.#form) this.#sendTyped();
      else this.#sendPhrase(event.submitter.value);
    });
    // Tapping Send leaves the focus in the box, and so leaves a phone's keyboard up.
    const button = document.getElementById("chat-send");
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }

  focus() {
    this.#box.focus();
  }

  explain(problem) {
    this.#problem.textContent = problem;
  }

  async #sendTyped() {
    const text = this.#box.value;
    const target = this.pointer?.chosen;
    if (!text.trim() && !target) return;
    this.#box.value = "";
    this.pointer?.choose(null);
    this.#sending.push(text);
    this.#form.setAttribute("aria-busy", true);
    const isSent = await this.#send(text, { text, pointer: target?.value ?? "" });
    this.#sending.shift();
    this.#form.setAttribute("aria-busy", this.#sending.length > 0);
    if (isSent) return;
    if (text) this.#giveBack(text);
    if (target && !this.pointer.chosen) this.pointer.choose(target);
  }

  #sendPhrase(phrase) {
    const { phrase: last, at } = this.#lastPhrase;
    if (phrase === last && performance.now() - at < DOUBLE_TAP_MS) return;
    this.#lastPhrase = { phrase, at: performance.now() };
    this.#send(phrase, { phrase });
  }

  // Lines go one at a time, so that they arrive in the order that they were written.
  #send(text, fields) {
    const key = this.#keys.get(text) ?? newKey();
    this.#keys.set(text, key);
    this.explain("");
    this.#queue = this.#queue.then(async () => {
      const problem = this.#problemIn(await post("say/", { ...fields, key }));
      if (problem) {
        this.explain(problem);
        this.#listener.refused(problem);
      } else {
        this.#keys.delete(text);
        this.#listener.sent();
      }
      return !problem;
    });
    return this.#queue;
  }

  #problemIn({ status, text, isGone }) {
    const { gone, stale, tooLong, failed } = this.#root.dataset;
    if (isGone) return gone;
    return { 204: "", 403: stale, 413: tooLong, 422: text, 429: text }[status] ?? failed;
  }

  #giveBack(text) {
    if (!this.#box.value) this.#box.value = text;
    else if (this.#box.value !== text) this.#box.setRangeText(`${text} `, 0, 0, "preserve");
  }

  // A table's page gives way to its match's without warning, perhaps in mid-sentence.
  #saveDraft() {
    const text = [...this.#sending, this.#box.value].filter(Boolean).join(" ");
    save("sessionStorage", this.#draftName, { text, keys: [...this.#keys] });
  }

  #restoreDraft() {
    const { text = "", keys = [] } = load("sessionStorage", this.#draftName) ?? {};
    this.#box.value ||= text;
    this.#keys = new Map(keys);
  }
}

function guardKey(event) {
  // The page's own keys, such as Escape to put cards down, do not apply while typing.
  event.stopPropagation();
  const isComposing = event.isComposing || event.keyCode === COMPOSING;
  if (event.key === "Enter" && isComposing) event.preventDefault();
}

// `crypto.randomUUID` is missing on plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("");
