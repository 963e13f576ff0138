// Connects the match page to the server: by the socket when it works, and else by HTTP polling.

import { Socket, whenAwake } from "../common/socket.js";
import { Deltas } from "./deltas.js";

const POLL_MS = 2000;
const REQUEST_MS = 8000;
// Our login or token is out of date, or the match is damaged. A reload shows which.
const NEEDS_RELOAD = [403, 404, 409];

// Tells the parts of the page that are not the match, such as the chat, to look for news.
const nudge = () => document.body.dispatchEvent(new Event("nudge"));

export class Connection {
  #root;
  #form;
  #show;
  #socket;
  #isCatchingUp = false;

  constructor(root, form, show, refuse) {
    const deltas = new Deltas();
    this.#root = root;
    this.#form = form;
    this.#show = show;
    this.#socket = new Socket(() => this.#address("socket/"), {
      html: (frame) => show(deltas.expand(frame)),
      data: ({ number, nudge: isNudge, refusal }) => {
        if (isNudge) nudge();
        if (refusal) refuse(refusal);
        this.#showTrouble(false);
        if (refusal || number > Number(root.dataset.number)) this.catchUp();
      },
      status: (isLive) => {
        this.#showTrouble(!isLive);
        if (isLive) nudge();
      },
    });
    document.body.addEventListener("timeup", () => this.#socket.check());
    whenAwake(() => this.catchUp());
    setInterval(() => this.#socket.isLive || document.hidden || this.catchUp(), POLL_MS);
  }

  // Returns false if there is no socket to send it on. A frame cannot be withdrawn, so none is
  // left in a socket that the browser knows to be cut off.
  sendOnSocket(fields) {
    return navigator.onLine && this.#socket.send(JSON.stringify(fields));
  }

  async catchUp() {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    nudge();
    const { html } = await this.#request("");
    this.#isCatchingUp = false;
    if (html) this.#show(html);
  }

  // Shows the table that comes back. Returns the `refusal` in it, if any, and the `outcome`:
  // "answered", "unanswered" or "turned away".
  async post(path, fields = {}, signal = null) {
    const token = this.#form.elements.csrfmiddlewaretoken.value;
    const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
    this.#socket.check();
    const { html, outcome } = await this.#request(path, { method: "POST", body }, signal);
    return { outcome, refusal: html && this.#show(html) };
  }

  async #request(path, options = {}, signal = null) {
    const request = new AbortController();
    const stop = () => request.abort();
    const timer = setTimeout(stop, REQUEST_MS);
    signal?.addEventListener("abort", stop);
    try {
      const response = await fetch(this.#address(path), {
        ...options,
        headers: { "HX-Request": "true" },
        signal: request.signal,
      });
      if (NEEDS_RELOAD.includes(response.status)) {
        location.reload();
        return { outcome: "turned away" };
      }
      if (!response.ok) throw new Error(response.statusText);
      this.#showTrouble(!this.#socket.isLive);
      return { outcome: "answered", html: await response.text() };
    } catch {
      this.#showTrouble(true);
      return { outcome: "unanswered" };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  }

  #address(path) {
    return `${this.#root.dataset.url}${path}?after=${this.#root.dataset.number}`;
  }

  #showTrouble(isTroubled) {
    document.getElementById("reconnecting").hidden = !isTroubled;
  }
}
