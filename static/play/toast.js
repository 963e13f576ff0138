// Shows a short message, such as why a tap or a move did nothing, and hides it after a while.

const SHOWN_MS = 7000;

const toast = document.getElementById("message");
let timer = null;

export function showToast(text) {
  clearTimeout(timer);
  toast.textContent = text;
  if (text) timer = setTimeout(() => showToast(""), SHOWN_MS);
}

toast.addEventListener("click", () => showToast(""));
