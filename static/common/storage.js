// Wraps "localStorage" and "sessionStorage", so that nothing throws if the browser blocks them.

export function loadText(storage, key) {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

// Saving null removes the value.
export function saveText(storage, key, text) {
  try {
    if (text === null) window[storage].removeItem(key);
    else window[storage].setItem(key, text);
  } catch {
    // The value then lasts only as long as the page.
  }
}

// The same, as JSON.
export function load(storage, key) {
  try {
    return JSON.parse(loadText(storage, key));
  } catch {
    return null;
  }
}

export function save(storage, key, value) {
  saveText(storage, key, value === null ? null : JSON.stringify(value));
}
