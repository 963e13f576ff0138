// Makes Back and Forward show the page as it is now, with its forms as they were left.
//
// Pages are sent with "no-store". Safari and Chromium may keep one in memory all the same, and
// Firefox forgets what was typed into one.

import { fieldsIn, isChanged, isTickable } from "./fields.js";
import { load, save } from "./storage.js";

const DRAFTS = "drafts";
const MAX_DRAFTS = 10;

const { reader, method } = document.getElementById("back").dataset;
// The answer to a refused form has what was typed as its fields' defaults.
const isAnswer = method === "POST";
let isRenewing = false;

// This turns the history entry into a GET. Back would otherwise ask to send the form again.
if (isAnswer) history.replaceState(null, "", location.href);

addEventListener("pagehide", saveDraft);
// A socket asks for this when the reader has chosen another language elsewhere.
addEventListener("renew", renew);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) return renew();
  const draft = storedDrafts().find(isOfThisPage);
  const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (draft && (isBack || draft.isRenewing)) restore(new Map(draft.values));
});

function renew() {
  isRenewing = true;
  location.reload();
}

// Nobody is given what an earlier reader of this tab typed.
const storedDrafts = () =>
  (load("sessionStorage", DRAFTS) ?? []).filter((draft) => draft.reader === reader);

const isOfThisPage = (draft) => draft.path === location.pathname;

// A password that is being shown has the type "text".
const isSecret = (field) =>
  field.type === "password" || field.name.includes("password") || "secret" in field.dataset;

const draftedFields = () =>
  fieldsIn(document).filter((field) => field.name && field.type !== "file" && !isSecret(field));

const keyOf = (field) =>
  JSON.stringify([field.form?.getAttribute("action"), field.name, isTickable(field) && field.value]);

const propertyOf = (field) => (isTickable(field) ? "checked" : "value");

function saveDraft() {
  const filled = draftedFields().filter((field) => isAnswer || isChanged(field));
  const values = filled.map((field) => [keyOf(field), field[propertyOf(field)]]);
  const drafts = storedDrafts().filter((draft) => !isOfThisPage(draft));
  if (values.length) drafts.push({ reader, path: location.pathname, isRenewing, values });
  save("sessionStorage", DRAFTS, drafts.slice(-MAX_DRAFTS));
}

function restore(values) {
  for (const field of draftedFields()) {
    if (!values.has(keyOf(field)) || isChanged(field)) continue;
    field[propertyOf(field)] = values.get(keyOf(field));
    if (isChanged(field)) field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
