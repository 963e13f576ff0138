// Makes `data-copy` and `data-share` buttons copy or share the link in the field that they name.

const DONE_MS = 2000;

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button || !(await copy(document.getElementById(button.dataset.copy)))) return;
  const label = button.querySelector("span");
  const before = label.textContent;
  if (before === button.dataset.done) return;
  label.textContent = button.dataset.done;
  setTimeout(() => (label.textContent = before), DONE_MS);
});

for (const button of document.querySelectorAll("[data-share]")) {
  const url = () => document.getElementById(button.dataset.share).value;
  button.hidden = !navigator.share;
  // Closing the share sheet rejects, which is no fault.
  button.addEventListener("click", () => navigator.share({ url: url() }).catch(() => {}));
}

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP.
    return document.execCommand("copy");
  }
}
