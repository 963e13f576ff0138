// Keeps a JSON value in "localStorage" or "sessionStorage". A browser that blocks them keeps none.

export function load(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

// Saving null removes the value.
export function save(storage, key, value) {
  try {
    if (value === null) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // The value then lasts only as long as the page.
  }
}
