// The account pages' forms: showing the password, finding a mistake, and surviving a double tap.

const RESEND_AFTER_MS = 5000;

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

for (const form of document.querySelectorAll("main form")) {
  let sentAt = -Infinity;
  window.addEventListener("pageshow", () => (sentAt = -Infinity));
  form.addEventListener("submit", (event) => {
    // A second sign-up would cancel the first one's answer, and then find its own name taken.
    if (event.timeStamp - sentAt < RESEND_AFTER_MS) return event.preventDefault();
    sentAt = event.timeStamp;
    // Browsers remember what was sent from a text box, and offer it to the next person.
    for (const input of form.querySelectorAll(".password input[type=text]")) {
      toggle(input.nextElementSibling);
    }
  });
}
