// The new-table form: ticking a friend adds a seat for them if needed.

const list = document.querySelector("fieldset.friend-choices");
const seats = list.form.elements.most_seats;

list.addEventListener("change", () => {
  const needed = list.querySelectorAll(":checked").length + 1;
  const radio = [...seats].find((each) => Number(each.value) === needed);
  if (!radio || needed <= Number(seats.value)) return;
  radio.checked = true;
  radio.dispatchEvent(new Event("change", { bubbles: true }));
});
