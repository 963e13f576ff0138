// Shows the chat's activity outside its panel: previews, unread counts and announcements for screen
// readers. It also shows the mute notice. A page may lack the previews and the counts.

const PEEK_MS = 4500;
const ANNOUNCED_MS = 20_000;

const byId = (id) => document.getElementById(id);
const strip = byId("chat-latest");
const peeker = byId("chat-peek");
let peekTimer = null;
let peekedLine = null;

// A line's speaker and words, each isolated so that neither can reorder the other.
export function brief(line) {
  const words = document.createElement("bdi");
  for (const part of line.querySelector(".chat-text").childNodes) {
    const { className, textContent } = part;
    words.append(className ? Object.assign(document.createElement("span"), { className, textContent }) : textContent);
  }
  const both = document.createDocumentFragment();
  both.append(line.querySelector(".chat-speaker").cloneNode(true), " ", words);
  return both;
}

export function announce(content) {
  const sentence = document.createElement("p");
  sentence.append(content);
  byId("chat-announcer").append(sentence);
  setTimeout(() => sentence.remove(), ANNOUNCED_MS);
}

export function peek(content) {
  if (!peeker) return;
  peekedLine = null;
  peeker.replaceChildren(content);
  peeker.hidden = false;
  clearTimeout(peekTimer);
  peekTimer = setTimeout(() => (peeker.hidden = true), PEEK_MS);
}

export function peekAtLine(line) {
  if (strip?.offsetParent) return;
  peek(brief(line));
  peekedLine = line;
}

export function showLatest(line) {
  strip?.replaceChildren(line ? brief(line) : strip.dataset.empty);
  if (peeker && peekedLine && !peekedLine.isConnected) peeker.hidden = true;
}

export function showMute(sentence) {
  const note = byId("chat-mute");
  if (sentence === note.firstElementChild.textContent) return;
  note.firstElementChild.textContent = sentence;
  note.hidden = !sentence;
  byId("chat-problem").textContent = "";
  if (sentence) announce(sentence);
}

export function showUnread(count) {
  for (const number of document.querySelectorAll("[data-chat-unread]")) {
    number.textContent = count;
    number.parentElement.hidden = !count;
  }
  byId("chat-jump").hidden = !count || byId("chat-history").scrollTop === 0;
}
