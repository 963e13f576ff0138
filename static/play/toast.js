// The one line where the table says why something did not happen.

const SHOWN_MS = 7000;

const toast = document.getElementById("message");
let timer = null;

export function say(text) {
  clearTimeout(timer);
  toast.textContent = text;
  if (text) timer = setTimeout(() => say(""), SHOWN_MS);
}

toast.addEventListener("click", () => say(""));
