// Sends a move until the server answers it or the player withdraws it. One move waits at a time.
// It is kept in the browser meanwhile, so that a page that is loaded again goes on sending it.
// A move names its decision, so sending it more than once can never play it twice.

import { load, save } from "../common/storage.js";
import { guardRedraw } from "../common/taps.js";
import { showToast } from "./toast.js";

const TIMEOUT_MS = 1500;
const RETRY_MS = 2000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Sender {
  #root;
  #form;
  #connection;
  #picker;
  #key;
  #note = document.getElementById("waiting");
  // Its `fields` and `label`, the controller that stops its `sending`, and `isPosted`.
  #move = null;

  constructor(root, form, connection, picker) {
    this.#root = root;
    this.#form = form;
    this.#connection = connection;
    this.#picker = picker;
    this.#key = `cardgames.move:${root.dataset.url}${root.dataset.seat}`;
    document.getElementById("withdraw").addEventListener("click", () => this.#withdraw());
  }

  send(button) {
    if (this.#move) return;
    showToast("");
    const fields = { decision: this.#form.elements.decision.value, action: button.value };
    this.#deliver({ fields, label: button.textContent });
  }

  // If the table has moved on since, the server's answer says whether the move was played.
  resume() {
    const kept = load("localStorage", this.#key);
    if (!kept) return;
    if (kept.isTurnedAway) {
      save("localStorage", this.#key, null);
      return showToast(this.#sentence("failed", kept));
    }
    const button = this.#form.querySelector(`[data-picks][value="${CSS.escape(kept.fields.action)}"]`);
    if (button && this.#isOpen(kept)) this.#picker.pickFor(button);
    this.#deliver(kept);
  }

  // A move stops waiting once the socket refuses it, or its decision is no longer ours to make.
  noteUpdate(refusal) {
    const move = this.#move;
    if (move && ((refusal && !move.isPosted) || !this.#isOpen(move))) this.#setMove(null);
  }

  async #deliver({ fields, label }) {
    const move = { fields, label, sending: new AbortController(), isPosted: false };
    this.#setMove(move);
    const timeout = pause(TIMEOUT_MS).then(() => this.#showWaiting(move));
    if (this.#connection.sendOnSocket(fields)) {
      await timeout;
      if (this.#move !== move) return;
    }
    await this.#post(move);
  }

  // Retries until the server answers, even once the table has moved on, to report a late move.
  async #post(move) {
    const { signal } = move.sending;
    move.isPosted = true;
    while (!signal.aborted) {
      const { outcome, refusal } = await this.#connection.post("moves/", move.fields, signal);
      if (outcome === "unanswered") {
        this.#showWaiting(move);
        await pause(RETRY_MS);
        continue;
      }
      if (this.#move === move) this.#setMove(null);
      if (refusal) showToast(`${this.#sentence("refused", move)} ${refusal}`);
      // The page is being loaded again. Sending from there too could reload it for ever.
      if (outcome === "turned away") {
        save("localStorage", this.#key, { label: move.label, isTurnedAway: true });
      }
      return;
    }
  }

  #withdraw() {
    const move = this.#move;
    move.sending.abort();
    this.#setMove(null);
    this.#picker.clear();
    showToast(this.#sentence("withdrawn", move));
  }

  #isOpen({ fields }) {
    return "myMove" in this.#root.dataset && this.#form.elements.decision.value === fields.decision;
  }

  #setMove(move) {
    const hadFocus = this.#note.contains(document.activeElement);
    this.#move = move;
    save("localStorage", this.#key, move && { fields: move.fields, label: move.label });
    this.#picker.isLocked = Boolean(move);
    this.#form.setAttribute("aria-busy", Boolean(move));
    this.#note.hidden = true;
    if (hadFocus) document.getElementById("prompt").focus();
  }

  #showWaiting(move) {
    if (this.#move !== move || !this.#note.hidden) return;
    guardRedraw();
    this.#note.hidden = false;
    this.#note.querySelector("p").textContent = this.#sentence("waiting", move);
  }

  #sentence(name, { label }) {
    return this.#note.dataset[name].replace("{move}", () => label);
  }
}
