// The chat's HTTP requests. None of them throws.

const REQUEST_MS = 10_000;

const root = document.getElementById("chat");

// Gives `list`, the lines as an element; or `isGone`; or neither, if the server was not reached.
export async function fetchLines(query) {
  const { status, text, isGone } = await request(`lines/?${new URLSearchParams(query)}`);
  if (status !== 200 || isGone) return { isGone };
  return { list: new DOMParser().parseFromString(text, "text/html").querySelector(".chat-lines") };
}

export function post(path, fields) {
  const token = root.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
  return request(path, { method: "POST", body });
}

async function request(path, options = {}) {
  try {
    const response = await fetch(root.dataset.url + path, {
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
