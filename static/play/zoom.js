// Opens a card at full size in a dialog, with its description and why it cannot be played.

const dialog = document.getElementById("zoom");

export function zoom(thing) {
  const card = [...thing.querySelectorAll(".card")].at(-1);
  if (!card) return;
  document.getElementById("zoom-card").replaceChildren(card.cloneNode(true));
  for (const part of ["about", "reason"]) {
    const line = document.getElementById(`zoom-${part}`);
    line.textContent = thing.dataset[part] ?? "";
    line.hidden = !line.textContent;
  }
  dialog.showModal();
}

// The second half of a double tap must not close what the first half opened.
dialog.addEventListener("click", ({ detail }) => detail < 2 && dialog.close());
