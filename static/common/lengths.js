// Blocks a form's submission while a field is too long, counting characters as the server does.

const { tooLong } = document.getElementById("lengths").dataset;

document.addEventListener("input", ({ target: box }) => {
  const most = box.dataset.maxLength;
  if (!most) return;
  const length = [...box.value.trim()].length;
  const message = tooLong.replace("{most}", most).replace("{length}", length);
  box.setCustomValidity(length > Number(most) ? message : "");
});
