// Makes a second tap on a form's button do nothing while the first is on its way.

import { isPost } from "./posts.js";

const PATIENCE_MS = 5000;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (!isPost(event)) return;
  if (performance.now() - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = performance.now();
});
addEventListener("pageshow", () => (sentAt = -Infinity));
