// The new-table form: ticking a friend adds a seat for them if needed, and selects the slow clock
// unless the host has chosen one.

const list = document.querySelector("fieldset.friend-choices");
const { form } = list;
const { clock, most_seats: seats } = form.elements;
const clockAtFirst = clock.value;
let isClockPicked = form.hasAttribute("data-was-sent");

function choose(radios, value) {
  const radio = [...radios].find((each) => each.value === value);
  if (!radio || radio.checked) return;
  radio.checked = true;
  radio.dispatchEvent(new Event("change", { bubbles: true }));
}

form.addEventListener("click", ({ target }) => {
  if (target.name === "clock") isClockPicked = true;
});

list.addEventListener("change", ({ target }) => {
  const ticked = list.querySelectorAll(":checked").length;
  if (ticked >= Number(seats.value)) choose(seats, String(ticked + 1));
  if (!isClockPicked) choose(clock, ticked ? target.dataset.clock : clockAtFirst);
});
