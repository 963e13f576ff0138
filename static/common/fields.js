// Helpers for forms: finding the editable fields, detecting edits, and recognising a POST.

const FIELDS = "input:not([type=hidden], [type=submit], [readonly]), textarea:not([readonly]), select";

export const fieldsIn = (parent) => [...parent.querySelectorAll(FIELDS)];

export const isTickable = (field) => ["checkbox", "radio"].includes(field.type);

export function isChanged(field) {
  if (isTickable(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const usual = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
  return field.selectedOptions[0] !== usual;
}

// Whether a submit event will send a POST and leave the page.
export const isPost = ({ defaultPrevented, submitter, target }) =>
  !defaultPrevented && (submitter?.formMethod || target.getAttribute("method")) === "post";
