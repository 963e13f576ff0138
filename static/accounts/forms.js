// On the account pages, toggles showing a password, and focuses the first invalid field.

function toggle(button) {
  const input = document.getElementById(button.getAttribute("aria-controls"));
  input.type = input.type === "password" ? "text" : "password";
  [button.textContent, button.dataset.otherLabel] = [button.dataset.otherLabel, button.textContent];
}

// On a phone the first mistake may be below the fold.
document.querySelector("main [aria-invalid=true]")?.focus();

for (const button of document.querySelectorAll("[data-reveal]")) {
  button.addEventListener("click", () => toggle(button));
}

// Browsers remember what was sent from a text box, and offer it to the next person.
addEventListener("submit", ({ target }) => {
  for (const input of target.querySelectorAll(".password input[type=text]")) {
    toggle(input.nextElementSibling);
  }
});
