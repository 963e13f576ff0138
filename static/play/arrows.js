// Puts a lesson's arrows on what to tap next: the wanted move's missing picks, then its button.

const isPicked = (thing) => thing.getAttribute("aria-pressed") === "true";

export function placeArrows(root) {
  const wanted = root.querySelector("[data-wanted]");
  const things = [...root.querySelectorAll("[data-pick]")];
  const pointed = wanted ? nextFor(wanted, things) : [];
  for (const each of [...things, wanted]) {
    each?.toggleAttribute("data-pointed", pointed.includes(each));
  }
  pointed[0]?.scrollIntoView({ block: "nearest" });
}

function nextFor(button, things) {
  if ("ready" in button.dataset) return [button];
  const tokens = button.dataset.picks.split(" ").filter(Boolean);
  const spare = [...things.filter(isPicked), ...things.filter((thing) => !isPicked(thing))];
  const needed = tokens.flatMap((token) => take(spare, token));
  const missing = needed.filter((thing) => !isPicked(thing));
  const first = missing.filter((thing) => thing.dataset.pick === tokens[0]);
  // One tap picks a whole group, so it needs one arrow.
  if (first[0]?.dataset.fewer && !needed.some(isPicked)) return [first[0]];
  // With nothing missing, something is picked in excess or out of order, and must be put back.
  const ways = [first, missing, spare.filter(isPicked), needed];
  return ways.find((way) => way.length) ?? [];
}

function take(things, token) {
  const index = things.findIndex((thing) => thing.dataset.pick === token);
  return index < 0 ? [] : things.splice(index, 1);
}
