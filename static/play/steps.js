// Fetches one step of a replay or a lesson.

import { parse } from "./regions.js";

const PATIENCE_MS = 15000;

// A refusal comes back as its own page, which the caller will find to lack the regions.
export async function fetchStep(address) {
  const response = await fetch(address, {
    headers: { "HX-Request": "true" },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status >= 500) throw new Error(response.statusText);
  return parse(await response.text());
}
