// Reports a chat line without leaving the table: one tap on its flag, and one on a reason.

import { guardRedraw } from "../common/taps.js";

const REQUEST_MS = 10_000;

const sheet = document.getElementById("report-sheet");
const form = document.getElementById("report-form");
const answer = document.getElementById("report-answer");

document.getElementById("chat-history").addEventListener("click", (event) => {
  const flag = event.target.closest(".chat-flag");
  if (!flag) return;
  event.preventDefault();
  const line = flag.closest(".chat-line");
  const words = document.createElement("bdi");
  words.textContent = line.querySelector(".chat-text").textContent;
  const speaker = document.createElement("b");
  speaker.textContent = line.querySelector(".chat-speaker").textContent;
  document.getElementById("report-quote").replaceChildren(speaker, " ", words);
  form.action = flag.href;
  form.hidden = false;
  answer.textContent = "";
  sheet.showPopover();
  sheet.querySelector("button").focus();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // The chat would take this form for one of its own.
  event.stopPropagation();
  const { action } = form;
  const { status, text } = await send(action, event.submitter.value);
  if (form.action !== action) return;
  const { gone, failed } = sheet.dataset;
  guardRedraw();
  answer.textContent = { 200: text, 404: gone, 422: text, 429: text }[status] ?? failed;
  answer.classList.toggle("note-error", status !== 200);
  form.hidden = status === 200;
  answer.focus();
});

async function send(url, reason) {
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams([...new FormData(form), ["reason", reason]]),
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    if (response.headers.has("HX-Redirect")) return {};
    return { status: response.status, text: await response.text() };
  } catch {
    return {};
  }
}
