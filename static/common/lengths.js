// Holds back a form while a box has too many characters, counted as the server counts them.

const { tooLong } = document.getElementById("lengths").dataset;

document.addEventListener("input", ({ target: box }) => {
  const most = box.dataset.maxLength;
  if (!most) return;
  const length = [...box.value.trim()].length;
  const message = tooLong.replace("{most}", most).replace("{length}", length);
  box.setCustomValidity(length > Number(most) ? message : "");
});
