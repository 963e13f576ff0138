// The page's data for the notification scripts, and a request helper that sends the CSRF token.

export const page = document.getElementById("device").dataset;

export class Refusal extends Error {}

export async function request(url, method = "GET", fields = null) {
  const response = await fetch(url, {
    method,
    headers: { "X-CSRFToken": page.token },
    body: fields && new URLSearchParams(fields),
    keepalive: true,
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.refusal);
  return answer;
}
