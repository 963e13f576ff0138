// The chat's HTTP requests. None of them throws.

const REQUEST_MS = 10_000;

const root = document.getElementById("chat");
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// Gives `list`, the lines as an element; or `isGone`; or neither, if the server was not reached.
export async function fetchLines(query) {
  const { status, text, isGone } = await request(`${root.dataset.url}lines/?${new URLSearchParams(query)}`);
  if (status !== 200 || isGone) return { isGone };
  return { list: parse(text).querySelector(".chat-lines") };
}

// Gives the rows of things to point at, or nothing if the server was not reached.
export async function fetchTargets(address) {
  const { status, text, isGone } = await request(address);
  return status === 200 && !isGone ? [...parse(text).querySelectorAll(".chat-target-row")] : null;
}

export function post(path, fields) {
  const token = root.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
  return request(root.dataset.url + path, { method: "POST", body });
}

async function request(address, options = {}) {
  try {
    const response = await fetch(address, {
      ...options,
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    const isGone = response.headers.has("HX-Redirect");
    return { status: response.status, text: await response.text(), isGone };
  } catch {
    return {};
  }
}
