// The page's tie to the server: the socket when it works, and plain HTTP when it does not.
// A move names its decision, so sending it both ways can never play it twice.

import { Socket, whenAwake } from "../common/socket.js";

const SOCKET_PATIENCE_MS = 1500;
const POLL_MS = 2000;
const REQUEST_MS = 8000;

// Tells the parts of the page that are not the match, such as the chat, to look for news.
const nudge = () => document.body.dispatchEvent(new Event("nudge"));

export class Link {
  #root;
  #form;
  #show;
  #socket;
  #pending = null;
  #fallback = null;
  #isCatchingUp = false;

  constructor(root, form, show) {
    this.#root = root;
    this.#form = form;
    this.#show = show;
    this.#socket = new Socket(() => this.#address("socket/"), {
      html: show,
      data: ({ number, nudge: isNudge }) => {
        if (isNudge) nudge();
        this.#showTrouble(false);
        if (number > Number(root.dataset.number)) this.catchUp();
      },
      status: (isLive) => {
        this.#showTrouble(!isLive);
        if (isLive) nudge();
      },
    });
    whenAwake(() => this.catchUp());
    setInterval(() => this.#socket.isLive || document.hidden || this.catchUp(), POLL_MS);
  }

  // Returns false while an earlier move is still on its way.
  sendMove(action) {
    if (this.#pending) return false;
    this.#setPending({ decision: this.#form.elements.decision.value, action });
    const isSent = this.#socket.send(JSON.stringify(this.#pending));
    this.#postAfter(isSent ? SOCKET_PATIENCE_MS : 0);
    return true;
  }

  // A move has been answered once it is refused, or its decision is no longer ours to make.
  noteUpdate(refusal) {
    const isStillOpen =
      "myMove" in this.#root.dataset &&
      this.#form.elements.decision.value === this.#pending?.decision;
    if (refusal || !isStillOpen) this.#setPending(null);
  }

  async catchUp() {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    nudge();
    const response = await this.#request("");
    this.#isCatchingUp = false;
    if (response) this.#show(response);
  }

  // Asks for something other than a move, and shows the table that comes back.
  async post(path, fields = {}) {
    const token = this.#form.elements.csrfmiddlewaretoken.value;
    const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
    const response = await this.#request(path, { method: "POST", body });
    if (response) this.#show(response);
  }

  #postAfter(delay) {
    this.#fallback = setTimeout(async () => {
      const move = this.#pending;
      this.#socket.check();
      await this.post("moves/", move);
      if (this.#pending === move) this.#postAfter(POLL_MS);
    }, delay);
  }

  async #request(path, options = {}) {
    try {
      const response = await fetch(this.#address(path), {
        ...options,
        headers: { "HX-Request": "true" },
        signal: AbortSignal.timeout(REQUEST_MS),
      });
      // Our login or token is out of date, or the match is damaged. Only a whole page can say.
      if ([403, 404, 409].includes(response.status)) location.reload();
      if (!response.ok) throw new Error(response.statusText);
      this.#showTrouble(!this.#socket.isLive);
      return await response.text();
    } catch {
      this.#showTrouble(true);
      return null;
    }
  }

  #address(path) {
    return `${this.#root.dataset.url}${path}?after=${this.#root.dataset.number}`;
  }

  #setPending(move) {
    clearTimeout(this.#fallback);
    this.#pending = move;
    this.#form.setAttribute("aria-busy", Boolean(move));
  }

  #showTrouble(isTroubled) {
    document.getElementById("reconnecting").hidden = !isTroubled;
  }
}
