// Blocks the submission of a list that is too large, since the server's 413 would lose the text.

// The form's other fields, and what frames them in the request.
const OVERHEAD_BYTES = 1500;

const form = document.getElementById("import");
const { text, file } = form.elements;

form.addEventListener("input", () => {
  const typed = new Blob([text.value.replaceAll("\n", "\r\n")]).size;
  const chosen = file.files[0]?.size ?? 0;
  const isTooLarge = typed + chosen + OVERHEAD_BYTES > Number(text.dataset.mostBytes);
  const culprit = chosen > typed ? file : text;
  for (const field of [text, file]) {
    field.setCustomValidity(isTooLarge && field === culprit ? text.dataset.tooLarge : "");
  }
});
