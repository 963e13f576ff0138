// Fetches one step of a replay or a lesson.

import { parse } from "./regions.js";

const TIMEOUT_MS = 15000;
const TOO_MANY_REQUESTS = 429;

// A refusal comes back as its own page, which the caller will find to lack the regions.
export async function fetchStep(address) {
  const response = await fetch(address, {
    headers: { "HX-Request": "true" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { status, statusText } = response;
  if (status >= 500 || status === TOO_MANY_REQUESTS) throw new Error(statusText);
  return parse(await response.text());
}
