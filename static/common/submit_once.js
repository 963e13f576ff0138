// Prevents double submission: ignores a second submit while the first is in flight. The server acts
// once for each submission key, so a form that may be sent again on purpose gets a new key.

import { isPost } from "./fields.js";

const TIMEOUT_MS = 5000;
const DOUBLE_TAP_MS = 500;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (!isPost(event)) return;
  if (performance.now() - sentAt < TIMEOUT_MS) event.preventDefault();
  else sentAt = performance.now();
});

// Back can show a page as it was, with keys that have been used.
addEventListener("pageshow", () => {
  sentAt = -Infinity;
  renewKeys(document);
});

// htmx can leave a form on the page after sending it.
addEventListener("htmx:afterRequest", ({ detail: { elt, requestConfig, successful } }) => {
  const form = elt.closest("form");
  if (form && successful && requestConfig.verb === "post") setTimeout(renewKeys, DOUBLE_TAP_MS, form);
});

function renewKeys(root) {
  for (const key of root.querySelectorAll("[name=submission_key]")) {
    key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
}
