// Shows a button for each smaller count of a group of things that one tap has picked.

export function showFewer(group) {
  const actions = document.getElementById("actions");
  const buttons = [...actions.querySelectorAll("[data-keep]")];
  const wanted = Math.max(0, group.length - 1);
  for (const button of buttons.splice(wanted)) button.remove();
  while (buttons.length < wanted) {
    buttons.push(actions.appendChild(newButton(buttons.length + 1, group[0].dataset.fewer)));
  }
  const picked = group.filter((thing) => thing.getAttribute("aria-pressed") === "true").length;
  buttons.forEach((button, index) => button.setAttribute("aria-pressed", index + 1 === picked));
}

function newButton(count, words) {
  const [before, after] = words.split("{count}");
  const button = Object.assign(document.createElement("button"), { type: "button", className: "fewer" });
  button.dataset.keep = count;
  button.append(before, Object.assign(document.createElement("b"), { textContent: count }), after);
  return button;
}
