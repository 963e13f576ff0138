// A WebSocket client that reconnects with backoff, and detects a dead connection by heartbeats.
// `cardgames/realtime/sockets.py` is the server's side.

const HEARTBEAT_MS = 8000;
const ANSWER_MS = 2500;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

// Has the page fetch any warning from a moderator.
const askForWarnings = () => document.body.dispatchEvent(new Event("warnings"));

export class Socket {
  isLive = false;
  #path;
  #listener;
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #silence = null;
  #retry = null;
  #wasDown = false;

  // `path` gives the address anew for each attempt. The listener may have `html(text)`,
  // `data(object)` and `status(isLive)`.
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.isLive && this.check(), HEARTBEAT_MS);
    whenAwake(() => this.check());
    addEventListener("pagehide", () => this.#discard());
  }

  send(text) {
    if (this.isLive) this.#socket.send(text);
    return this.isLive;
  }

  // Sends a heartbeat now, or reconnects if there is no socket.
  check() {
    if (this.send("ping")) this.#expectAnswer();
    else if (!this.#socket) this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    const url = new URL(this.#path(), location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.searchParams.set("language", document.documentElement.lang);
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => socket.send("ping");
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#giveUp();
    this.#expectAnswer(ANSWER_MS * 3);
  }

  #receive(text) {
    clearTimeout(this.#silence);
    this.#silence = null;
    if (!this.isLive) {
      this.isLive = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.status?.(true);
      if (this.#wasDown) askForWarnings();
    }
    const data = text.startsWith("{") && JSON.parse(text);
    if (data.isLanguageChanged) dispatchEvent(new Event("renew"));
    else if (data.warnings) askForWarnings();
    else if (data) this.#listener.data?.(data);
    else this.#listener.html?.(text);
  }

  #expectAnswer(within = ANSWER_MS) {
    this.#silence ??= setTimeout(() => this.#giveUp(), within);
  }

  #giveUp() {
    this.#discard();
    this.#wasDown = true;
    this.#listener.status?.(false);
    // The random part keeps every page from returning at once after a restart.
    this.#retry = setTimeout(() => this.#open(), this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
  }

  #discard() {
    clearTimeout(this.#silence);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#silence = null;
    this.isLive = false;
  }
}

// Calls back whenever the page may have missed something: it was hidden, frozen or offline.
export function whenAwake(callback) {
  document.addEventListener("visibilitychange", () => document.hidden || callback());
  document.addEventListener("resume", callback);
  addEventListener("online", callback);
  addEventListener("pageshow", ({ persisted }) => persisted && callback());
}
